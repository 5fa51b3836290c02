import { readVariantsIni } from "../../chess/ini/read-variants-ini.js";

self.addEventListener("message", ({ data }: MessageEvent<string | Uint8Array>) => {
  self.postMessage(readVariantsIni(data));
});
