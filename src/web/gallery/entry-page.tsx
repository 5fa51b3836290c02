import "../my-rules/my-rules.css";
import { type ReactNode, useMemo } from "react";
import { Link, useLocation, useParams } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import {
  type Credit,
  type DesignEntry,
  type DesignList,
  entryPath,
} from "../../protocol/gallery.js";
import { RuleAsSet } from "../cards/rule-as-set.js";
import { StartBoard } from "../layouts/start-board.js";
import { VariantRules } from "../my-rules/variant-details.js";
import { OpenChallenges } from "../online/room-lists.js";
import { Select } from "../online/select.js";
import { designPath } from "../player/api.js";
import { useIdentity } from "../player/identity.js";
import { useAnswer, Waiting } from "../player/requests.js";
import { problemsOf } from "../setup/editable.js";
import { startOf } from "../setup/start.js";
import { Problems } from "../ui/problems.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { DesignGrid } from "./design-grid.js";
import { EntryActions } from "./entry-actions.js";
import { AuthorTools, EntryTools } from "./entry-tools.js";
import { By, Byline, DATE, ResultsBar, resultsText } from "./facts.js";
import { t } from "./messages.js";
import { openEntry, type Readable } from "./open-entry.js";

const REMIXES_SHOWN = 6;

function CreditLine({ id, version, name, author }: Credit): ReactNode {
  if (name === null) return <p>{t("remix.gone")}</p>;
  return (
    <p>
      {t("remix.of")}{" "}
      {id === null ? (
        <b>{name}</b>
      ) : (
        <Link href={entryPath({ id, version: version ?? undefined })}>{name}</Link>
      )}
      {author && (
        <>
          {" "}
          <By author={author} />
        </>
      )}
      .
    </p>
  );
}

function Versions({ id, version, versions }: DesignEntry): ReactNode {
  const [, navigate] = useLocation();
  if (versions.length === 1) return null;
  return (
    <div className="row entry-bot">
      <Select
        label={t("version")}
        options={versions.toReversed()}
        value={versions[version - 1]}
        textOf={(each) =>
          t("version.option", {
            version: each.version,
            date: DATE.format(Date.parse(each.published ?? "")),
          })
        }
        onChange={(each) => navigate(entryPath({ id, version: each.version }))}
      />
      {version < versions.length && <Link href={entryPath({ id })}>{t("version.old")}</Link>}
    </div>
  );
}

function Sentences({ design, game }: Readable): ReactNode {
  if (design.kind === "variant") return <VariantRules setup={game} none={t("entry.usual")} />;
  return (
    <div className="panel shared-rule">
      <RuleAsSet rule={design.rule} />
    </div>
  );
}

function Remixes({ id }: { readonly id: string }): ReactNode {
  const query = new URLSearchParams({ remixOf: id });
  const { value } = useAnswer<DesignList>(`/designs?${query}&limit=${REMIXES_SHOWN}`);
  if (!value?.total) return null;
  return (
    <section className="stack" aria-label={t("remixes")}>
      <h2>{t("remixes")}</h2>
      <DesignGrid designs={value.designs} />
      {value.total > REMIXES_SHOWN && (
        <Link href={`/gallery?${query}`}>{t("remixes.all", { total: value.total })}</Link>
      )}
    </section>
  );
}

function Entry({ entry, onChange }: { entry: DesignEntry; onChange: () => void }): ReactNode {
  const player = useIdentity();
  const { opened, problems, start } = useMemo(() => {
    const opened = openEntry(entry);
    if ("problems" in opened) return { opened, problems: opened.problems };
    return { opened, problems: problemsOf(opened.game), start: startOf(opened.game) };
  }, [entry]);
  const { id, version, versions, author, remixOf, results } = entry;
  const readable = "design" in opened ? opened : null;
  const design = readable?.design;
  const words = design?.kind === "rule" ? design.rule : design?.variant;
  const isPlayable = problems.length === 0;
  const board = start && `${start.sketch.board.files}x${start.sketch.board.ranks}`;

  return (
    <div className="page entry">
      <div className="entry-head">
        <div className="stack entry-title">
          <h1>{words?.name ?? entry.name}</h1>
          <Byline design={{ ...entry, board: board ?? entry.board }} />
          {remixOf && <CreditLine {...remixOf} />}
          {words?.description && <p>{words.description}</p>}
        </div>
        <div className="entry-board">
          {start && <StartBoard start={start} label={t("entry.board")} />}
        </div>
        <div className="stack entry-actions">
          {!isPlayable && <Problems still report={{ title: t("entry.unplayable"), problems }} />}
          {readable && <EntryActions opened={readable} {...{ isPlayable, onChange }} />}
          <Versions {...entry} />
          {author && author.id === player?.id && (
            <AuthorTools author={author.id} {...{ opened, onChange }} />
          )}
        </div>
      </div>
      <div className="entry-body">
        <section className="stack" aria-label={t("entry.rules")}>
          <h2>{t("entry.rules")}</h2>
          {readable && (isPlayable || design?.kind === "rule") && <Sentences {...readable} />}
        </section>
        <div className="stack entry-side">
          <section className="stack" aria-label={t("results.title")}>
            <h2>{t("results.title")}</h2>
            <ResultsBar results={results} />
            {versions.length > 1 && (
              <p className="results muted">
                {t("results.version", { results: resultsText(versions[version - 1].results) })}
              </p>
            )}
          </section>
          {entry.listed && (
            <OpenChallenges design={id} title={t("challenges")} empty={t("challenges.none")} />
          )}
          <EntryTools entry={entry} />
        </div>
      </div>
      <Remixes id={id} />
    </div>
  );
}

function EntryAt({ id, version }: { readonly id: string; readonly version?: number }): ReactNode {
  const answer = useAnswer<DesignEntry>(designPath({ id, version }));
  usePageTitle(answer.value?.name ?? t("title"));
  if (answer.value) return <Entry entry={answer.value} onChange={answer.reload} />;
  return (
    <div className="page">
      {answer.error && <h1>{t("entry.missing")}</h1>}
      <Waiting answer={answer} />
      {answer.error && <Link href="/gallery">{t("title")}</Link>}
    </div>
  );
}

export default function EntryPage(): ReactNode {
  const { id = "" } = useParams();
  const version = Number(new URLSearchParams(useSearch()).get("v")) || undefined;
  return <EntryAt key={`${id} ${version}`} id={id} version={version} />;
}
