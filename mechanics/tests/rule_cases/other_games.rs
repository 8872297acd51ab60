use h5rmg_mechanics::other_games::heroes3::{Diplomat, Similar};
use h5rmg_mechanics::other_games::{heroes1, match3, warcraft3};
use h5rmg_mechanics::rules::join::Reaction;

use crate::{Pairs, Results, one};

pub fn work_out(model: &str, given: &Pairs) -> Option<Results> {
    let diplomat = Diplomat { skill: given.get("skill"), similar: given.get("similar") };
    let hostility = given.get("hostility");
    let multiplier = || match3::multiplier(given.get("percent"), given.or("meal", "1"));
    Some(match model {
        "h3_study" => {
            let offer = diplomat.offer(hostility).map_or("never", Reaction::name).trim_start_matches("join_");
            let (resistance, needed) = (diplomat.resistance(hostility), diplomat.ratio_needed(hostility));
            [one("x", resistance), one("join", offer), one("min_ratio", needed)].concat()
        }
        "h3_odds" => {
            let odds = diplomat.odds(given.get("lo")..=given.get("hi"), f64::MAX);
            [one("join", odds.join_free + odds.join_paid), one("paid", odds.join_paid)].concat()
        }
        "h3_similar" => one("similar", Similar::counted(given.get("same"), given.get("others"))),
        "h3_real" => one("outcome", diplomat.outcome(hostility, given.get("ratio"))),
        "h1_factor" => one("k", f64::from(heroes1::percent(given.get("diff"))) / 100.0),
        "h1_damage" => {
            let blow = heroes1::Matchup {
                attack: given.get("attack"),
                defence: given.get("defence"),
                luck: given.flag("luck"),
                blocked: given.flag("blocked"),
                wall: given.flag("wall"),
            };
            one("damage", blow.damage(given.get("base")))
        }
        "wc3_effective_hp" => one("hp", warcraft3::effective_hp(given.get("hp"), given.get("armour"))),
        "wc3_reduction" => one("percent", 100.0 * warcraft3::reduction(given.get("armour"))),
        "m3_power" => one("multiplier", multiplier()),
        "m3_mana" => one("mana", match3::mana(multiplier(), given.get("stones"))),
        "m3_damage" => {
            let (attack, stones) = (given.get("attack"), given.get("stones"));
            one("damage", match3::damage(attack, stones, given.get("colour"), given.get("row")))
        }
        _ => return None,
    })
}
