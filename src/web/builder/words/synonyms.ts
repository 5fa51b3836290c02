// The everyday words by which the palette is searched.

/** Whatever has one word of a line in its title or its keywords is found by them all. */
export const SYNONYMS: readonly string[] = [
  "beside adjacent neighbour neighbor near nearby touch around surround",
  "destroy kill remove die dying death delete eliminate vanish disappear perish",
  "explode explosion blast bomb boom detonate atomic nuke",
  "capture take taken eat",
  "not forbid forbidden ban prevent stop block illegal disallow",
  "must force forced compulsory mandatory obligatory required",
  "protect immune invincible invulnerable safe shield immortal",
  "freeze frozen paralyse paralyze stun immobile stuck petrify",
  "become transform convert change morph upgrade",
  "swap switch exchange trade",
  "win victory goal",
  "lose loss defeat",
  "chance random luck dice roll coin probability percent",
  "pick choose select ask decide",
  "spawn summon create appear clone",
  "portal teleport warp",
  "hp health life lives damage",
  "backward back retreat",
  "attack threaten threat",
  "defend guard support",
  "zone region area",
  "rank row",
  "file column",
  "centre center middle",
  "enemy opponent foe",
  "friend friendly ally own",
  "leap jump hop",
  "twice two double",
  "shoot rifle ranged snipe",
  "knight horse",
  "secret secretly hidden hide invisible unseen conceal",
];

/** Several words that mean one. */
export const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/\bnext to\b|\bclose to\b/g, "beside"],
  [/\bblows? up\b|\bblown up\b/g, "explode"],
  [/\b(?:cannot|cant|dont|doesnt|never|no)\b/g, "not"],
  [/\bha(?:ve|s) to\b/g, "must"],
  [/\bturns? into\b/g, "become"],
  [/\bget rid of\b/g, "destroy"],
  [/\bhit points?\b/g, "hp"],
];

export const FILLERS: ReadonlySet<string> = new Set(
  "a an and are be by can do does for i in is it its may of on or that the their then they this to".split(
    " ",
  ),
);
