import "./forms.css";
import { Plus, X } from "lucide-react";
import { type ReactNode, useId, useMemo, useState } from "react";
import { USUAL_TYPES } from "../../../chess/rules/authoring.js";
import { isJsonObject, isList, type Json } from "../../../kit/json.js";
import type { PieceLook } from "../../pictures/piece-image.js";
import { IconButton } from "../../ui/icon-button.js";
import { placeOfField } from "../model/at-hand.js";
import { candidatesFor, faultyKeys, likelyType, withParam } from "../model/defaults.js";
import { withKey } from "../model/edits.js";
import { isPointless, isTuckedAway } from "../model/hints.js";
import { t } from "../words/messages.js";
import { absentLabel, blockHint, fieldLabel } from "../words/wording.js";
import { FieldEditor } from "./field-editor.js";
import { type FieldsProps, FormKit } from "./form-kit.js";

/** These are added empty, for the player to fill in. */
const STARTS_EMPTY = ["text", "name", "list"];

function Param(
  props: FieldsProps & {
    readonly name: string;
    readonly faulty: boolean;
    readonly onRemove?: () => void;
  },
): ReactNode {
  const { holder, params, place, name, faulty, onRemove } = props;
  const labelId = useId();
  const field = holder.shape[name];
  const label = fieldLabel(holder, name);
  const isFlag = field.spec.type === "flag";
  const isBare = props.bare === name || isFlag;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot share its line with a button
    <div
      className="param"
      role="group"
      aria-labelledby={isBare ? undefined : labelId}
      data-type={field.spec.type}
      data-faulty={faulty || undefined}
    >
      {!isBare && (
        <span className="param-head">
          <span id={labelId} className="param-label" title={field.help.replaceAll("`", "")}>
            {label}
          </span>
          {onRemove && <IconButton icon={X} label={t("remove", { label })} onClick={onRemove} />}
        </span>
      )}
      <div className="param-control">
        <FieldEditor
          {...{ holder, params, name, field, label }}
          value={params[name] === undefined ? field.fallback : params[name]}
          absent={
            field.optional && field.fallback === undefined ? absentLabel(holder, name) : undefined
          }
          wants={likelyType(holder, name, params, place)}
          place={placeOfField(holder, name, params, place)}
          onChange={(value) => props.onChange(withParam(holder, params, name, value, place))}
        />
      </div>
    </div>
  );
}

/** A control for each parameter in common use, and a way to add each of the others. */
function Fields(props: FieldsProps): ReactNode {
  const { holder, params, place, onChange } = props;
  // A field that has been shown stays, so that emptying it does not pull it from under the hand.
  const [added, setAdded] = useState<readonly string[]>([]);
  const [showsMore, setShowsMore] = useState(false);
  const keys = Object.keys(holder.shape).filter(
    (key) => holder.shape[key].spec.type !== "block" && !isPointless(holder, key, params, place),
  );
  const faulty = faultyKeys(holder, params, place);
  const isShown = (key: string): boolean =>
    added.includes(key) || faulty.has(key) || !isTuckedAway(holder, key, params, place);
  const tucked = keys.filter((key) => !isShown(key));
  const strays = Object.keys(params).filter((key) => !Object.hasOwn(holder.shape, key));
  if (keys.length + strays.length === 0) return null;

  function add(key: string): void {
    const { spec, fallback } = holder.shape[key];
    setAdded([...added, key]);
    setShowsMore(false);
    const startsEmpty = STARTS_EMPTY.includes(spec.type) || fallback !== undefined;
    if (params[key] === undefined && (!startsEmpty || spec.type === "flag"))
      onChange(withParam(holder, params, key, candidatesFor(holder, key, params, place)[0], place));
  }

  function remove(key: string): void {
    setAdded(added.filter((other) => other !== key));
    onChange(
      key in holder.shape
        ? withParam(holder, params, key, undefined, place)
        : withKey(params, key, undefined),
    );
  }

  return (
    <div className="fields">
      {keys.filter(isShown).map((key) => (
        <Param
          key={key}
          {...props}
          name={key}
          faulty={faulty.has(key)}
          onChange={(next) => {
            if (isTuckedAway(holder, key, next, place) && !added.includes(key))
              setAdded([...added, key]);
            onChange(next);
          }}
          onRemove={
            holder.shape[key].optional &&
            key !== "bind" &&
            isTuckedAway(holder, key, withKey(params, key, undefined), place)
              ? () => remove(key)
              : undefined
          }
        />
      ))}
      {tucked.length + strays.length > 0 && (
        <div className="more">
          {strays.map((key) => (
            <button key={key} type="button" className="chip" onClick={() => remove(key)}>
              {t("remove", { label: key })}
            </button>
          ))}
          {tucked.length > 0 && (
            <button
              type="button"
              className="more-toggle"
              aria-expanded={showsMore}
              onClick={() => setShowsMore(!showsMore)}
            >
              {t("more")}
            </button>
          )}
          {showsMore &&
            tucked.map((key) => (
              <button
                key={key}
                type="button"
                className="chip"
                aria-label={t("more.add", { label: fieldLabel(holder, key) })}
                onClick={() => add(key)}
              >
                <Plus size={14} aria-hidden />
                {fieldLabel(holder, key)}
              </button>
            ))}
        </div>
      )}
    </div>
  );
}

/** The usual piece types and those that some blocks define, however unfinished. */
function looksIn(nodes: Json | undefined): PieceLook[] {
  const defined = (isList(nodes) ? nodes : []).flatMap((node) => {
    if (!isJsonObject(node) || node.kind !== "define-piece" || !isJsonObject(node.params))
      return [];
    const { id, name, letter, picture = id } = node.params;
    return { id: String(id), name: String(name), letter: String(letter), picture: String(picture) };
  });
  return [...new Map([...USUAL_TYPES, ...defined].map((look) => [look.id, look])).values()];
}

/** The form of anything with parameters. `primitives` are the rule's, for the pieces that it defines. */
export function ParamsForm({
  primitives,
  ...props
}: FieldsProps & { readonly primitives?: Json }): ReactNode {
  const kit = useMemo(() => ({ Fields, pieceTypes: looksIn(primitives) }), [primitives]);
  const hint = blockHint(props.holder);
  return (
    <FormKit value={kit}>
      {hint && <p className="hint">{hint}</p>}
      <Fields {...props} />
    </FormKit>
  );
}
