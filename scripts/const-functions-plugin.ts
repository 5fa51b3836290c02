import type { Plugin } from "rolldown";

/**
 * Compiles a module's `function f() {}` as a hoisted `const f = function f() {}`. V8 assumes that
 * anything else at the top of a module may be reassigned, and checks the target of every call to
 * it, which costs the engine and the bot about a twentieth of their speed.
 */
export function constFunctionsPlugin(applies: (id: string) => boolean): Plugin {
  return {
    name: "houserules-const-functions",
    transform(code, id) {
      if (!applies(id) || !id.endsWith(".ts")) return null;
      let [hoisted, rest, copiedTo] = ["", "", 0];
      for (const statement of this.parse(code, { lang: "ts" }).body) {
        const node =
          statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
        if (node?.type !== "FunctionDeclaration" && node?.type !== "TSDeclareFunction") continue;
        rest += code.slice(copiedTo, statement.start);
        copiedTo = statement.end;
        // An overload's signature has no body, and is dropped.
        if (!node.body) continue;
        const exported = code.slice(statement.start, node.start);
        hoisted += `${exported}const ${node.id?.name} = ${code.slice(node.start, node.end)};\n`;
      }
      return hoisted + rest + code.slice(copiedTo);
    },
  };
}
