const names = (list: string): string[] => list.trim().split(/\s+/);

/**
 * Who made each icon that the page uses. The licence asks us to say so, and the package that the
 * icons come from does not know. In github.com/game-icons/icons, each author has a folder.
 */
export const ICONS_BY_AUTHOR: Readonly<Record<string, readonly string[]>> = {
  Lorc: names(`
    anchor angel-wings aura barbed-wire barbute bloody-sword body-swapping boot-prints bowman
    broadsword broken-heart broken-shield candle-light cannon castle charm cracked-glass
    crossed-swords crown crowned-explosion cycle dinosaur-bones divert dna1 dna2 domino-mask
    dragon-head duality-mask earth-crack egg-clutch explosion-rays flying-flag frog frozen-block
    ghost guarded-tower handcuffs hawk-emblem horse-head hourglass land-mine leather-boot
    lightning-arc lightning-storm linked-rings lion magic-portal magic-swirl manacles meditation
    meteor-impact minions mirror-mirror moon mushroom-cloud padlock parachute pointy-hat
    poison-bottle poker-hand portal potion-ball prayer psychic-waves queen-crown radioactive
    rally-the-troops return-arrow rock run saber-slash sands-of-time scales scissors
    scroll-unfurled shark-jaws snail snake snowflake-1 snowflake-2 spear-hook spectacles sprint
    sprout stone-block stone-spear stone-throne stone-tower sun sun-radiations sword-slice
    target-dummy time-bomb top-hat tornado triple-scratches unlit-bomb visored-helm vortex
    walking-boot whirlwind wildfires wind-slap windy-stripes wolf-head wooden-fence wooden-sign
    wrapped-sweet`),
  Delapouite: names(`
    alarm-clock ample-dress ant backward-time ballerina-shoes barracks-tent barrier blindfold
    boomerang bow-arrow brick-wall camel-head camping-tent card-exchange carousel carrot
    castle-ruins cavalry checkered-flag checklist choice church cliff-crossing
    clockwise-rotation closed-doors coins convince corset cricket dice-six-faces-three drum
    dynamite eagle-head elephant elephant-head exit-door face-to-face fog frozen-body gloves
    graduate-cap handheld-fan hills hole horizontal-flip house ice-skate imperial-crown
    jump-across knee-cap ladder magic-potion mammoth monk-face mushrooms-cluster night-sleep
    ogre olive pay-money peace-dove penguin perspective-dice-one
    perspective-dice-six-faces-random pitchfork plow pope-crown post-stamp present push
    rolling-dices rope-bridge round-star saddle samurai-helmet shaking-hands sinking-ship
    spartan-helmet split-arrows spy stable stairs star-struck stomach theater-curtains
    three-friends tiara torpedo traffic-cone transform turban two-coins unicorn upgrade windsock
    woman-elf-face`),
  Skoll: names(`
    atom bat bullseye chess-bishop chess-king chess-knight chess-pawn chess-queen chess-rook
    fangs fist footsteps halt hearts minefield mounted-knight musket open-treasure-chest
    raise-skeleton`),
  Sbed: ["death-skull", "fire", "key", "shield"],
  "Carl Olsen": ["spider-alt"],
  "Caro Asercion": ["coinflip"],
  Cathelineau: ["nun-face"],
  DarkZaitzev: ["ninja-head"],
  Faithtoken: ["card-pick"],
  HeavenlyDog: ["catapult"],
  "John Redman": ["paper"],
};
