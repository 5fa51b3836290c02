import { translator } from "../../messages/index.js";

export const t = translator({
  "library.copy-name": "{name} (copy{copy, plural, =1 {} other { #}})",
  "storage.refused":
    "This browser’s storage is full or blocked, so this lasts only until the page is closed. A backup keeps it.",
  "remix.name": "{name} remix",
  "description.stale": "The blocks have changed since this was written.",
  "description.clear": "Use the rule’s own sentences",
  unnamed: "Unnamed",
  "share.title": "Share “{name}”",
  "share.label": "Link",
  "share.copy": "Copy",
  "share.text":
    "The link holds all of it, so it needs no account and never expires. Later changes need a new link.",
  "share.long": "The link is long, and some chat apps cut long links off. A file is safer.",
  "share.too-large": "This is too large for a link. Send it as a file.",
  "share.file": "Download as a file",
  "link.empty": "The link has nothing after its # sign. Ask for the whole link.",
  "link.damaged": "The link is cut off or damaged. Ask for the whole link, or for a file.",
  "link.too-large": "The link holds more than a rule or a variant can be.",
  "link.newer": "The link was made by a newer Houserules.",
  "file.unknown": "This is not a rule, a variant or a backup.",
  "file.empty": "There is no rule or variant in it.",
  "file.newer": "It was written by a newer Houserules.",
  "file.no-version": "It needs “version”: 1.",
  "file.not-a-rule": "A rule is a JSON object with a list called “primitives”.",
  "file.too-deep": "This is nested far deeper than a rule can be.",
  "file.too-large": "This is far larger than a rule can be: the limit is {kilobytes} KB.",
  "file.bad-key": "Nothing in a rule is called “{key}”.",
  "file.not-a-variant": "A variant needs a “name” and a “setup”.",
  "rules.title": "My rules",
});
