const names = (list: string): string[] => list.trim().split(/\s+/);

/**
 * Who made each icon that the page uses. The licence asks us to say so, and the package that the
 * icons come from does not know. In github.com/game-icons/icons, each author has a folder.
 */
export const ICONS_BY_AUTHOR: Readonly<Record<string, readonly string[]>> = {
  Lorc: names(`
    anchor angel-wings aura barbed-wire barbute body-swapping boot-prints bowman broadsword
    broken-shield cannon castle crossed-swords crown crowned-explosion cycle dinosaur-bones dna1
    dna2 domino-mask dragon-head earth-crack egg-clutch explosion-rays flying-flag frog frozen-block ghost
    handcuffs hawk-emblem horse-head hourglass land-mine lightning-arc lightning-storm
    linked-rings lion magic-portal magic-swirl meteor-impact minions mirror-mirror moon
    mushroom-cloud padlock parachute pointy-hat poison-bottle poker-hand portal potion-ball prayer
    psychic-waves queen-crown radioactive rally-the-troops return-arrow rock run saber-slash
    sands-of-time scales scissors scroll-unfurled shark-jaws snail snake snowflake-2 spear-hook
    sprint sprout stone-tower sun sun-radiations sword-slice target-dummy time-bomb tornado
    triple-scratches unlit-bomb visored-helm vortex whirlwind wildfires wind-slap
    windy-stripes wolf-head`),
  Delapouite: names(`
    ant backward-time barracks-tent blindfold fog
    boomerang bow-arrow brick-wall camel-head camping-tent
    card-exchange cavalry checkered-flag choice clockwise-rotation coins convince cricket
    eagle-head elephant elephant-head exit-door graduate-cap hills hole horizontal-flip ice-skate
    imperial-crown knee-cap ladder magic-potion mammoth monk-face mushrooms-cluster ogre pay-money
    peace-dove penguin perspective-dice-one perspective-dice-six-faces-random pope-crown present
    push rolling-dices round-star samurai-helmet shaking-hands sinking-ship spartan-helmet
    split-arrows spy torpedo transform turban two-coins unicorn upgrade woman-elf-face`),
  Skoll: names(`
    atom bat bullseye chess-bishop chess-king chess-knight chess-pawn chess-queen chess-rook fangs
    fist footsteps hearts mounted-knight musket open-treasure-chest raise-skeleton`),
  Sbed: ["death-skull", "fire", "key", "shield"],
  "Carl Olsen": ["spider-alt"],
  "Caro Asercion": ["coinflip"],
  Cathelineau: ["nun-face"],
  DarkZaitzev: ["ninja-head"],
  Faithtoken: ["card-pick"],
  HeavenlyDog: ["catapult"],
  "John Redman": ["paper"],
};
