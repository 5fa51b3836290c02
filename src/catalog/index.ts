// Written by `npm run generate`. To add to the catalogue, add a JSON file and run that.
import cards_a_light_breeze from "./cards/a-light-breeze.json" with { type: "json" };
import cards_all_on_red from "./cards/all-on-red.json" with { type: "json" };
import cards_anti_camping from "./cards/anti-camping.json" with { type: "json" };
import cards_army_of_the_dead from "./cards/army-of-the-dead.json" with { type: "json" };
import cards_blood_sacrifice from "./cards/blood-sacrifice.json" with { type: "json" };
import cards_bloodthirsty from "./cards/bloodthirsty.json" with { type: "json" };
import cards_bottomless_pit from "./cards/bottomless-pit.json" with { type: "json" };
import cards_call_down_lightning from "./cards/call-down-lightning.json" with { type: "json" };
import cards_cash_grab from "./cards/cash-grab.json" with { type: "json" };
import cards_chaaaarge from "./cards/chaaaarge.json" with { type: "json" };
import cards_christmas_truce from "./cards/christmas-truce.json" with { type: "json" };
import cards_column_swap from "./cards/column-swap.json" with { type: "json" };
import cards_critical_strike from "./cards/critical-strike.json" with { type: "json" };
import cards_dark_bargain from "./cards/dark-bargain.json" with { type: "json" };
import cards_deathtouch from "./cards/deathtouch.json" with { type: "json" };
import cards_down_with_the_ship from "./cards/down-with-the-ship.json" with { type: "json" };
import cards_drafted_for_battle from "./cards/drafted-for-battle.json" with { type: "json" };
import cards_drift_left from "./cards/drift-left.json" with { type: "json" };
import cards_dub_thee_knight from "./cards/dub-thee-knight.json" with { type: "json" };
import cards_early_promotion from "./cards/early-promotion.json" with { type: "json" };
import cards_energy_burst from "./cards/energy-burst.json" with { type: "json" };
import cards_eviction from "./cards/eviction.json" with { type: "json" };
import cards_forced_evolution from "./cards/forced-evolution.json" with { type: "json" };
import cards_fusion_summon from "./cards/fusion-summon.json" with { type: "json" };
import cards_get_up_in_their_face from "./cards/get-up-in-their-face.json" with { type: "json" };
import cards_god_kings from "./cards/god-kings.json" with { type: "json" };
import cards_graveyard_shift from "./cards/graveyard-shift.json" with { type: "json" };
import cards_hobbit_battle from "./cards/hobbit-battle.json" with { type: "json" };
import cards_hobbit_slaughter from "./cards/hobbit-slaughter.json" with { type: "json" };
import cards_hot_drop from "./cards/hot-drop.json" with { type: "json" };
import cards_hurricane from "./cards/hurricane.json" with { type: "json" };
import cards_ice_age from "./cards/ice-age.json" with { type: "json" };
import cards_ice_physics from "./cards/ice-physics.json" with { type: "json" };
import cards_invulnerability_potion from "./cards/invulnerability-potion.json" with { type: "json" };
import cards_kamikaze from "./cards/kamikaze.json" with { type: "json" };
import cards_knee_surgery from "./cards/knee-surgery.json" with { type: "json" };
import cards_last_stand from "./cards/last-stand.json" with { type: "json" };
import cards_living_bomb from "./cards/living-bomb.json" with { type: "json" };
import cards_march_of_the_pawnguins from "./cards/march-of-the-pawnguins.json" with { type: "json" };
import cards_mind_control from "./cards/mind-control.json" with { type: "json" };
import cards_minefield from "./cards/minefield.json" with { type: "json" };
import cards_minors_grounded from "./cards/minors-grounded.json" with { type: "json" };
import cards_mirror_force from "./cards/mirror-force.json" with { type: "json" };
import cards_mitosis from "./cards/mitosis.json" with { type: "json" };
import cards_moving_up_the_corporate_ladder from "./cards/moving-up-the-corporate-ladder.json" with { type: "json" };
import cards_mr_freeze from "./cards/mr-freeze.json" with { type: "json" };
import cards_mutation from "./cards/mutation.json" with { type: "json" };
import cards_no_cowards from "./cards/no-cowards.json" with { type: "json" };
import cards_no_mans_land from "./cards/no-mans-land.json" with { type: "json" };
import cards_nuclear_fallout from "./cards/nuclear-fallout.json" with { type: "json" };
import cards_pacman_style from "./cards/pacman-style.json" with { type: "json" };
import cards_parry from "./cards/parry.json" with { type: "json" };
import cards_pawns_learned_strength from "./cards/pawns-learned-strength.json" with { type: "json" };
import cards_pawns_retreat from "./cards/pawns-retreat.json" with { type: "json" };
import cards_polymorph from "./cards/polymorph.json" with { type: "json" };
import cards_portal_3 from "./cards/portal-3.json" with { type: "json" };
import cards_portal_storm from "./cards/portal-storm.json" with { type: "json" };
import cards_proletariat from "./cards/proletariat.json" with { type: "json" };
import cards_proliferate from "./cards/proliferate.json" with { type: "json" };
import cards_pyroclasm from "./cards/pyroclasm.json" with { type: "json" };
import cards_queens_take_vows from "./cards/queens-take-vows.json" with { type: "json" };
import cards_rebirth from "./cards/rebirth.json" with { type: "json" };
import cards_religious_conversion from "./cards/religious-conversion.json" with { type: "json" };
import cards_risk_it_rook from "./cards/risk-it-rook.json" with { type: "json" };
import cards_rite_of_passage from "./cards/rite-of-passage.json" with { type: "json" };
import cards_role_reversal from "./cards/role-reversal.json" with { type: "json" };
import cards_royal_aura from "./cards/royal-aura.json" with { type: "json" };
import cards_second_chance from "./cards/second-chance.json" with { type: "json" };
import cards_short_stop from "./cards/short-stop.json" with { type: "json" };
import cards_side_swipe from "./cards/side-swipe.json" with { type: "json" };
import cards_sophies_choice from "./cards/sophies-choice.json" with { type: "json" };
import cards_soul_link from "./cards/soul-link.json" with { type: "json" };
import cards_spreading_rot from "./cards/spreading-rot.json" with { type: "json" };
import cards_summoning_ritual from "./cards/summoning-ritual.json" with { type: "json" };
import cards_the_enemy_is_routed from "./cards/the-enemy-is-routed.json" with { type: "json" };
import cards_the_equalizer from "./cards/the-equalizer.json" with { type: "json" };
import cards_the_rumbling from "./cards/the-rumbling.json" with { type: "json" };
import cards_they_deserved_it from "./cards/they-deserved-it.json" with { type: "json" };
import cards_time_bomb from "./cards/time-bomb.json" with { type: "json" };
import cards_tornado from "./cards/tornado.json" with { type: "json" };
import cards_treasure_chest from "./cards/treasure-chest.json" with { type: "json" };
import cards_two_kids_in_a_trenchcoat from "./cards/two-kids-in-a-trenchcoat.json" with { type: "json" };
import cards_vengeance from "./cards/vengeance.json" with { type: "json" };
import cards_war_of_attrition from "./cards/war-of-attrition.json" with { type: "json" };
import cards_warrior_king from "./cards/warrior-king.json" with { type: "json" };
import cards_wrath_of_god from "./cards/wrath-of-god.json" with { type: "json" };
import rules_amazon from "./rules/amazon.json" with { type: "json" };
import rules_andernach from "./rules/andernach.json" with { type: "json" };
import rules_antichess from "./rules/antichess.json" with { type: "json" };
import rules_atomic from "./rules/atomic.json" with { type: "json" };
import rules_beirut from "./rules/beirut.json" with { type: "json" };
import rules_benedict from "./rules/benedict.json" with { type: "json" };
import rules_berolina from "./rules/berolina.json" with { type: "json" };
import rules_bouncing_bishops from "./rules/bouncing-bishops.json" with { type: "json" };
import rules_capablanca from "./rules/capablanca.json" with { type: "json" };
import rules_capture_to_win from "./rules/capture-to-win.json" with { type: "json" };
import rules_checkless from "./rules/checkless.json" with { type: "json" };
import rules_circe from "./rules/circe.json" with { type: "json" };
import rules_coin_flip_restriction from "./rules/coin-flip-restriction.json" with { type: "json" };
import rules_coregal from "./rules/coregal.json" with { type: "json" };
import rules_crazyhouse from "./rules/crazyhouse.json" with { type: "json" };
import rules_cylinder from "./rules/cylinder.json" with { type: "json" };
import rules_dice_chess from "./rules/dice-chess.json" with { type: "json" };
import rules_double_move from "./rules/double-move.json" with { type: "json" };
import rules_duck from "./rules/duck.json" with { type: "json" };
import rules_empire from "./rules/empire.json" with { type: "json" };
import rules_extinction from "./rules/extinction.json" with { type: "json" };
import rules_fewer_pieces_win from "./rules/fewer-pieces-win.json" with { type: "json" };
import rules_fog_of_war from "./rules/fog-of-war.json" with { type: "json" };
import rules_frozen_column from "./rules/frozen-column.json" with { type: "json" };
import rules_giveaway from "./rules/giveaway.json" with { type: "json" };
import rules_grand from "./rules/grand.json" with { type: "json" };
import rules_grasshopper from "./rules/grasshopper.json" with { type: "json" };
import rules_guest_amazon from "./rules/guest-amazon.json" with { type: "json" };
import rules_guest_nightrider from "./rules/guest-nightrider.json" with { type: "json" };
import rules_hidden_mines from "./rules/hidden-mines.json" with { type: "json" };
import rules_horde from "./rules/horde.json" with { type: "json" };
import rules_janggi from "./rules/janggi.json" with { type: "json" };
import rules_king_of_the_hill from "./rules/king-of-the-hill.json" with { type: "json" };
import rules_knight_relay from "./rules/knight-relay.json" with { type: "json" };
import rules_knightmate from "./rules/knightmate.json" with { type: "json" };
import rules_kriegspiel from "./rules/kriegspiel.json" with { type: "json" };
import rules_last_piece_standing from "./rules/last-piece-standing.json" with { type: "json" };
import rules_madrasi from "./rules/madrasi.json" with { type: "json" };
import rules_makruk from "./rules/makruk.json" with { type: "json" };
import rules_many_kings from "./rules/many-kings.json" with { type: "json" };
import rules_minishogi from "./rules/minishogi.json" with { type: "json" };
import rules_monster from "./rules/monster.json" with { type: "json" };
import rules_nightrider from "./rules/nightrider.json" with { type: "json" };
import rules_no_bishop_promotion from "./rules/no-bishop-promotion.json" with { type: "json" };
import rules_no_castling from "./rules/no-castling.json" with { type: "json" };
import rules_no_double_step from "./rules/no-double-step.json" with { type: "json" };
import rules_orda from "./rules/orda.json" with { type: "json" };
import rules_piece_hp from "./rules/piece-hp.json" with { type: "json" };
import rules_placement from "./rules/placement.json" with { type: "json" };
import rules_progressive from "./rules/progressive.json" with { type: "json" };
import rules_queen_splits from "./rules/queen-splits.json" with { type: "json" };
import rules_racing_kings from "./rules/racing-kings.json" with { type: "json" };
import rules_refusal from "./rules/refusal.json" with { type: "json" };
import rules_religious_bishop from "./rules/religious-bishop.json" with { type: "json" };
import rules_rifle from "./rules/rifle.json" with { type: "json" };
import rules_secret_queen from "./rules/secret-queen.json" with { type: "json" };
import rules_seirawan from "./rules/seirawan.json" with { type: "json" };
import rules_shako from "./rules/shako.json" with { type: "json" };
import rules_shatranj from "./rules/shatranj.json" with { type: "json" };
import rules_shinobi from "./rules/shinobi.json" with { type: "json" };
import rules_shogi from "./rules/shogi.json" with { type: "json" };
import rules_simple_mine from "./rules/simple-mine.json" with { type: "json" };
import rules_sittuyin from "./rules/sittuyin.json" with { type: "json" };
import rules_slow_horde from "./rules/slow-horde.json" with { type: "json" };
import rules_spartan from "./rules/spartan.json" with { type: "json" };
import rules_spell_chess from "./rules/spell-chess.json" with { type: "json" };
import rules_synochess from "./rules/synochess.json" with { type: "json" };
import rules_three_check from "./rules/three-check.json" with { type: "json" };
import rules_torpedo from "./rules/torpedo.json" with { type: "json" };
import rules_transferable_royalty from "./rules/transferable-royalty.json" with { type: "json" };
import rules_vampire_on_capture from "./rules/vampire-on-capture.json" with { type: "json" };
import rules_xiangqi from "./rules/xiangqi.json" with { type: "json" };
import handicaps_afraid_of_the_dark from "./handicaps/afraid-of-the-dark.json" with { type: "json" };
import handicaps_animal_lover from "./handicaps/animal-lover.json" with { type: "json" };
import handicaps_beneath_her_notice from "./handicaps/beneath-her-notice.json" with { type: "json" };
import handicaps_blinkers from "./handicaps/blinkers.json" with { type: "json" };
import handicaps_blood_feud from "./handicaps/blood-feud.json" with { type: "json" };
import handicaps_broken_heart from "./handicaps/broken-heart.json" with { type: "json" };
import handicaps_burnt_bridges from "./handicaps/burnt-bridges.json" with { type: "json" };
import handicaps_cliff_edge from "./handicaps/cliff-edge.json" with { type: "json" };
import handicaps_cold_feet from "./handicaps/cold-feet.json" with { type: "json" };
import handicaps_count_to_ten from "./handicaps/count-to-ten.json" with { type: "json" };
import handicaps_daily_constitutional from "./handicaps/daily-constitutional.json" with { type: "json" };
import handicaps_deep_throne from "./handicaps/deep-throne.json" with { type: "json" };
import handicaps_duty_roster from "./handicaps/duty-roster.json" with { type: "json" };
import handicaps_empty_stables from "./handicaps/empty-stables.json" with { type: "json" };
import handicaps_face_to_face from "./handicaps/face-to-face.json" with { type: "json" };
import handicaps_fresh_ground from "./handicaps/fresh-ground.json" with { type: "json" };
import handicaps_ground_floor from "./handicaps/ground-floor.json" with { type: "json" };
import handicaps_guild_courtesy from "./handicaps/guild-courtesy.json" with { type: "json" };
import handicaps_heavy_masonry from "./handicaps/heavy-masonry.json" with { type: "json" };
import handicaps_home_guard from "./handicaps/home-guard.json" with { type: "json" };
import handicaps_know_your_place from "./handicaps/know-your-place.json" with { type: "json" };
import handicaps_last_orders from "./handicaps/last-orders.json" with { type: "json" };
import handicaps_late_riser from "./handicaps/late-riser.json" with { type: "json" };
import handicaps_leaning_west from "./handicaps/leaning-west.json" with { type: "json" };
import handicaps_leg_irons from "./handicaps/leg-irons.json" with { type: "json" };
import handicaps_listed_buildings from "./handicaps/listed-buildings.json" with { type: "json" };
import handicaps_long_train from "./handicaps/long-train.json" with { type: "json" };
import handicaps_loss_of_faith from "./handicaps/loss-of-faith.json" with { type: "json" };
import handicaps_never_in_fashion from "./handicaps/never-in-fashion.json" with { type: "json" };
import handicaps_no_bullying from "./handicaps/no-bullying.json" with { type: "json" };
import handicaps_no_trespassing from "./handicaps/no-trespassing.json" with { type: "json" };
import handicaps_on_the_slant from "./handicaps/on-the-slant.json" with { type: "json" };
import handicaps_on_tiptoe from "./handicaps/on-tiptoe.json" with { type: "json" };
import handicaps_one_errand_each from "./handicaps/one-errand-each.json" with { type: "json" };
import handicaps_opening_hours from "./handicaps/opening-hours.json" with { type: "json" };
import handicaps_parade_drill from "./handicaps/parade-drill.json" with { type: "json" };
import handicaps_peace_talks from "./handicaps/peace-talks.json" with { type: "json" };
import handicaps_personal_space from "./handicaps/personal-space.json" with { type: "json" };
import handicaps_rank_and_file from "./handicaps/rank-and-file.json" with { type: "json" };
import handicaps_regent_at_home from "./handicaps/regent-at-home.json" with { type: "json" };
import handicaps_riding_school from "./handicaps/riding-school.json" with { type: "json" };
import handicaps_roadworks from "./handicaps/roadworks.json" with { type: "json" };
import handicaps_run_up from "./handicaps/run-up.json" with { type: "json" };
import handicaps_runaway_horses from "./handicaps/runaway-horses.json" with { type: "json" };
import handicaps_rusty_hinges from "./handicaps/rusty-hinges.json" with { type: "json" };
import handicaps_safety_in_numbers from "./handicaps/safety-in-numbers.json" with { type: "json" };
import handicaps_seven_league_boots from "./handicaps/seven-league-boots.json" with { type: "json" };
import handicaps_short_fuse from "./handicaps/short-fuse.json" with { type: "json" };
import handicaps_short_sermons from "./handicaps/short-sermons.json" with { type: "json" };
import handicaps_short_spears from "./handicaps/short-spears.json" with { type: "json" };
import handicaps_show_ponies from "./handicaps/show-ponies.json" with { type: "json" };
import handicaps_sincere_flattery from "./handicaps/sincere-flattery.json" with { type: "json" };
import handicaps_slow_digestion from "./handicaps/slow-digestion.json" with { type: "json" };
import handicaps_snobbery from "./handicaps/snobbery.json" with { type: "json" };
import handicaps_spellbound from "./handicaps/spellbound.json" with { type: "json" };
import handicaps_stage_fright from "./handicaps/stage-fright.json" with { type: "json" };
import handicaps_starstruck from "./handicaps/starstruck.json" with { type: "json" };
import handicaps_straight_laced from "./handicaps/straight-laced.json" with { type: "json" };
import handicaps_sweet_tooth from "./handicaps/sweet-tooth.json" with { type: "json" };
import handicaps_thin_ice from "./handicaps/thin-ice.json" with { type: "json" };
import handicaps_thin_line from "./handicaps/thin-line.json" with { type: "json" };
import handicaps_threes_unlucky from "./handicaps/threes-unlucky.json" with { type: "json" };
import handicaps_too_proud_to_retreat from "./handicaps/too-proud-to-retreat.json" with { type: "json" };
import handicaps_vow_of_peace from "./handicaps/vow-of-peace.json" with { type: "json" };
import handicaps_white_gloves from "./handicaps/white-gloves.json" with { type: "json" };
import handicaps_winded_horses from "./handicaps/winded-horses.json" with { type: "json" };
import variants_amazon from "./variants/amazon.json" with { type: "json" };
import variants_andernach from "./variants/andernach.json" with { type: "json" };
import variants_antichess from "./variants/antichess.json" with { type: "json" };
import variants_atomic from "./variants/atomic.json" with { type: "json" };
import variants_beirut from "./variants/beirut.json" with { type: "json" };
import variants_benedict from "./variants/benedict.json" with { type: "json" };
import variants_berolina from "./variants/berolina.json" with { type: "json" };
import variants_capablanca from "./variants/capablanca.json" with { type: "json" };
import variants_checkless from "./variants/checkless.json" with { type: "json" };
import variants_chess from "./variants/chess.json" with { type: "json" };
import variants_chess960 from "./variants/chess960.json" with { type: "json" };
import variants_circe from "./variants/circe.json" with { type: "json" };
import variants_coregal from "./variants/coregal.json" with { type: "json" };
import variants_crazyhouse from "./variants/crazyhouse.json" with { type: "json" };
import variants_cylinder from "./variants/cylinder.json" with { type: "json" };
import variants_dice_chess from "./variants/dice-chess.json" with { type: "json" };
import variants_double_move from "./variants/double-move.json" with { type: "json" };
import variants_duck from "./variants/duck.json" with { type: "json" };
import variants_dunsany from "./variants/dunsany.json" with { type: "json" };
import variants_empire from "./variants/empire.json" with { type: "json" };
import variants_extinction from "./variants/extinction.json" with { type: "json" };
import variants_fog_of_war from "./variants/fog-of-war.json" with { type: "json" };
import variants_gardner from "./variants/gardner.json" with { type: "json" };
import variants_giveaway from "./variants/giveaway.json" with { type: "json" };
import variants_grand from "./variants/grand.json" with { type: "json" };
import variants_grasshopper from "./variants/grasshopper.json" with { type: "json" };
import variants_hidden_mines from "./variants/hidden-mines.json" with { type: "json" };
import variants_horde from "./variants/horde.json" with { type: "json" };
import variants_janggi from "./variants/janggi.json" with { type: "json" };
import variants_king_of_the_hill from "./variants/king-of-the-hill.json" with { type: "json" };
import variants_knight_relay from "./variants/knight-relay.json" with { type: "json" };
import variants_knightmate from "./variants/knightmate.json" with { type: "json" };
import variants_kriegspiel from "./variants/kriegspiel.json" with { type: "json" };
import variants_los_alamos from "./variants/los-alamos.json" with { type: "json" };
import variants_madrasi from "./variants/madrasi.json" with { type: "json" };
import variants_makruk from "./variants/makruk.json" with { type: "json" };
import variants_minishogi from "./variants/minishogi.json" with { type: "json" };
import variants_monster from "./variants/monster.json" with { type: "json" };
import variants_nightrider from "./variants/nightrider.json" with { type: "json" };
import variants_orda from "./variants/orda.json" with { type: "json" };
import variants_pawns_only from "./variants/pawns-only.json" with { type: "json" };
import variants_placement from "./variants/placement.json" with { type: "json" };
import variants_progressive from "./variants/progressive.json" with { type: "json" };
import variants_racing_kings from "./variants/racing-kings.json" with { type: "json" };
import variants_refusal from "./variants/refusal.json" with { type: "json" };
import variants_rifle from "./variants/rifle.json" with { type: "json" };
import variants_secret_handicaps from "./variants/secret-handicaps.json" with { type: "json" };
import variants_secret_queen from "./variants/secret-queen.json" with { type: "json" };
import variants_seirawan from "./variants/seirawan.json" with { type: "json" };
import variants_shako from "./variants/shako.json" with { type: "json" };
import variants_shatranj from "./variants/shatranj.json" with { type: "json" };
import variants_shinobi from "./variants/shinobi.json" with { type: "json" };
import variants_shogi from "./variants/shogi.json" with { type: "json" };
import variants_sittuyin from "./variants/sittuyin.json" with { type: "json" };
import variants_spartan from "./variants/spartan.json" with { type: "json" };
import variants_spell_chess from "./variants/spell-chess.json" with { type: "json" };
import variants_suicide from "./variants/suicide.json" with { type: "json" };
import variants_synochess from "./variants/synochess.json" with { type: "json" };
import variants_three_check from "./variants/three-check.json" with { type: "json" };
import variants_torpedo from "./variants/torpedo.json" with { type: "json" };
import variants_xiangqi from "./variants/xiangqi.json" with { type: "json" };
import layouts_chess960 from "./layouts/chess960.json" with { type: "json" };
import layouts_classic from "./layouts/classic.json" with { type: "json" };
import layouts_dunsany from "./layouts/dunsany.json" with { type: "json" };
import layouts_empty from "./layouts/empty.json" with { type: "json" };
import layouts_horde from "./layouts/horde.json" with { type: "json" };
import layouts_knightmate from "./layouts/knightmate.json" with { type: "json" };
import layouts_monster from "./layouts/monster.json" with { type: "json" };
import layouts_pawns_only from "./layouts/pawns-only.json" with { type: "json" };
import decks_all from "./decks/all.json" with { type: "json" };
import decks_gentle from "./decks/gentle.json" with { type: "json" };
import decks_handicaps from "./decks/handicaps.json" with { type: "json" };
import decks_handicaps_light from "./decks/handicaps-light.json" with { type: "json" };
import decks_handicaps_medium from "./decks/handicaps-medium.json" with { type: "json" };
import decks_handicaps_severe from "./decks/handicaps-severe.json" with { type: "json" };
import decks_thress from "./decks/thress.json" with { type: "json" };
import defaults from "./defaults.json" with { type: "json" };
import groups from "./groups.json" with { type: "json" };
import templates from "./templates.json" with { type: "json" };

export const cards: readonly unknown[] = [
  cards_a_light_breeze,
  cards_all_on_red,
  cards_anti_camping,
  cards_army_of_the_dead,
  cards_blood_sacrifice,
  cards_bloodthirsty,
  cards_bottomless_pit,
  cards_call_down_lightning,
  cards_cash_grab,
  cards_chaaaarge,
  cards_christmas_truce,
  cards_column_swap,
  cards_critical_strike,
  cards_dark_bargain,
  cards_deathtouch,
  cards_down_with_the_ship,
  cards_drafted_for_battle,
  cards_drift_left,
  cards_dub_thee_knight,
  cards_early_promotion,
  cards_energy_burst,
  cards_eviction,
  cards_forced_evolution,
  cards_fusion_summon,
  cards_get_up_in_their_face,
  cards_god_kings,
  cards_graveyard_shift,
  cards_hobbit_battle,
  cards_hobbit_slaughter,
  cards_hot_drop,
  cards_hurricane,
  cards_ice_age,
  cards_ice_physics,
  cards_invulnerability_potion,
  cards_kamikaze,
  cards_knee_surgery,
  cards_last_stand,
  cards_living_bomb,
  cards_march_of_the_pawnguins,
  cards_mind_control,
  cards_minefield,
  cards_minors_grounded,
  cards_mirror_force,
  cards_mitosis,
  cards_moving_up_the_corporate_ladder,
  cards_mr_freeze,
  cards_mutation,
  cards_no_cowards,
  cards_no_mans_land,
  cards_nuclear_fallout,
  cards_pacman_style,
  cards_parry,
  cards_pawns_learned_strength,
  cards_pawns_retreat,
  cards_polymorph,
  cards_portal_3,
  cards_portal_storm,
  cards_proletariat,
  cards_proliferate,
  cards_pyroclasm,
  cards_queens_take_vows,
  cards_rebirth,
  cards_religious_conversion,
  cards_risk_it_rook,
  cards_rite_of_passage,
  cards_role_reversal,
  cards_royal_aura,
  cards_second_chance,
  cards_short_stop,
  cards_side_swipe,
  cards_sophies_choice,
  cards_soul_link,
  cards_spreading_rot,
  cards_summoning_ritual,
  cards_the_enemy_is_routed,
  cards_the_equalizer,
  cards_the_rumbling,
  cards_they_deserved_it,
  cards_time_bomb,
  cards_tornado,
  cards_treasure_chest,
  cards_two_kids_in_a_trenchcoat,
  cards_vengeance,
  cards_war_of_attrition,
  cards_warrior_king,
  cards_wrath_of_god,
];
export const rules: readonly unknown[] = [
  rules_amazon,
  rules_andernach,
  rules_antichess,
  rules_atomic,
  rules_beirut,
  rules_benedict,
  rules_berolina,
  rules_bouncing_bishops,
  rules_capablanca,
  rules_capture_to_win,
  rules_checkless,
  rules_circe,
  rules_coin_flip_restriction,
  rules_coregal,
  rules_crazyhouse,
  rules_cylinder,
  rules_dice_chess,
  rules_double_move,
  rules_duck,
  rules_empire,
  rules_extinction,
  rules_fewer_pieces_win,
  rules_fog_of_war,
  rules_frozen_column,
  rules_giveaway,
  rules_grand,
  rules_grasshopper,
  rules_guest_amazon,
  rules_guest_nightrider,
  rules_hidden_mines,
  rules_horde,
  rules_janggi,
  rules_king_of_the_hill,
  rules_knight_relay,
  rules_knightmate,
  rules_kriegspiel,
  rules_last_piece_standing,
  rules_madrasi,
  rules_makruk,
  rules_many_kings,
  rules_minishogi,
  rules_monster,
  rules_nightrider,
  rules_no_bishop_promotion,
  rules_no_castling,
  rules_no_double_step,
  rules_orda,
  rules_piece_hp,
  rules_placement,
  rules_progressive,
  rules_queen_splits,
  rules_racing_kings,
  rules_refusal,
  rules_religious_bishop,
  rules_rifle,
  rules_secret_queen,
  rules_seirawan,
  rules_shako,
  rules_shatranj,
  rules_shinobi,
  rules_shogi,
  rules_simple_mine,
  rules_sittuyin,
  rules_slow_horde,
  rules_spartan,
  rules_spell_chess,
  rules_synochess,
  rules_three_check,
  rules_torpedo,
  rules_transferable_royalty,
  rules_vampire_on_capture,
  rules_xiangqi,
];
export const handicaps: readonly unknown[] = [
  handicaps_afraid_of_the_dark,
  handicaps_animal_lover,
  handicaps_beneath_her_notice,
  handicaps_blinkers,
  handicaps_blood_feud,
  handicaps_broken_heart,
  handicaps_burnt_bridges,
  handicaps_cliff_edge,
  handicaps_cold_feet,
  handicaps_count_to_ten,
  handicaps_daily_constitutional,
  handicaps_deep_throne,
  handicaps_duty_roster,
  handicaps_empty_stables,
  handicaps_face_to_face,
  handicaps_fresh_ground,
  handicaps_ground_floor,
  handicaps_guild_courtesy,
  handicaps_heavy_masonry,
  handicaps_home_guard,
  handicaps_know_your_place,
  handicaps_last_orders,
  handicaps_late_riser,
  handicaps_leaning_west,
  handicaps_leg_irons,
  handicaps_listed_buildings,
  handicaps_long_train,
  handicaps_loss_of_faith,
  handicaps_never_in_fashion,
  handicaps_no_bullying,
  handicaps_no_trespassing,
  handicaps_on_the_slant,
  handicaps_on_tiptoe,
  handicaps_one_errand_each,
  handicaps_opening_hours,
  handicaps_parade_drill,
  handicaps_peace_talks,
  handicaps_personal_space,
  handicaps_rank_and_file,
  handicaps_regent_at_home,
  handicaps_riding_school,
  handicaps_roadworks,
  handicaps_run_up,
  handicaps_runaway_horses,
  handicaps_rusty_hinges,
  handicaps_safety_in_numbers,
  handicaps_seven_league_boots,
  handicaps_short_fuse,
  handicaps_short_sermons,
  handicaps_short_spears,
  handicaps_show_ponies,
  handicaps_sincere_flattery,
  handicaps_slow_digestion,
  handicaps_snobbery,
  handicaps_spellbound,
  handicaps_stage_fright,
  handicaps_starstruck,
  handicaps_straight_laced,
  handicaps_sweet_tooth,
  handicaps_thin_ice,
  handicaps_thin_line,
  handicaps_threes_unlucky,
  handicaps_too_proud_to_retreat,
  handicaps_vow_of_peace,
  handicaps_white_gloves,
  handicaps_winded_horses,
];
export const variants: readonly unknown[] = [
  variants_amazon,
  variants_andernach,
  variants_antichess,
  variants_atomic,
  variants_beirut,
  variants_benedict,
  variants_berolina,
  variants_capablanca,
  variants_checkless,
  variants_chess,
  variants_chess960,
  variants_circe,
  variants_coregal,
  variants_crazyhouse,
  variants_cylinder,
  variants_dice_chess,
  variants_double_move,
  variants_duck,
  variants_dunsany,
  variants_empire,
  variants_extinction,
  variants_fog_of_war,
  variants_gardner,
  variants_giveaway,
  variants_grand,
  variants_grasshopper,
  variants_hidden_mines,
  variants_horde,
  variants_janggi,
  variants_king_of_the_hill,
  variants_knight_relay,
  variants_knightmate,
  variants_kriegspiel,
  variants_los_alamos,
  variants_madrasi,
  variants_makruk,
  variants_minishogi,
  variants_monster,
  variants_nightrider,
  variants_orda,
  variants_pawns_only,
  variants_placement,
  variants_progressive,
  variants_racing_kings,
  variants_refusal,
  variants_rifle,
  variants_secret_handicaps,
  variants_secret_queen,
  variants_seirawan,
  variants_shako,
  variants_shatranj,
  variants_shinobi,
  variants_shogi,
  variants_sittuyin,
  variants_spartan,
  variants_spell_chess,
  variants_suicide,
  variants_synochess,
  variants_three_check,
  variants_torpedo,
  variants_xiangqi,
];
export const layouts: readonly unknown[] = [
  layouts_chess960,
  layouts_classic,
  layouts_dunsany,
  layouts_empty,
  layouts_horde,
  layouts_knightmate,
  layouts_monster,
  layouts_pawns_only,
];
export const decks: readonly unknown[] = [
  decks_all,
  decks_gentle,
  decks_handicaps,
  decks_handicaps_light,
  decks_handicaps_medium,
  decks_handicaps_severe,
  decks_thress,
];
export { defaults, groups, templates };
