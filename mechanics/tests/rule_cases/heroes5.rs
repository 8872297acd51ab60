use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::Creature;
use h5rmg_mechanics::rules::damage::{Blow, attack_factor};
use h5rmg_mechanics::rules::join::{self, Affinity, Bands, Diplomacy, Meeting};
use h5rmg_mechanics::rules::movement::{self, Step};
use h5rmg_mechanics::rules::stack::{self, DefaultCount, Growing};
use h5rmg_mechanics::rules::{Difficulty, battle, power, town};

use crate::{Pairs, Results, guarding, one};

pub fn work_out(model: &str, given: &Pairs) -> Option<Results> {
    // The rules always round as the game does, so the `_f32` cases need no model of their own.
    let model = model.strip_prefix("h5_")?.trim_end_matches("_f32");
    meetings(model, given)
        .or_else(|| stacks(model, given))
        .or_else(|| travel(model, given))
        .or_else(|| combat(model, given))
}

fn any_creature() -> Creature {
    Catalogue::stock().creatures()[0].clone()
}

fn diplomacy(given: &Pairs) -> Diplomacy {
    [Diplomacy::None, Diplomacy::Perk, Diplomacy::PerkAndCrown][given.get::<usize>("d")]
}

fn meeting(given: &Pairs, price: u64, gold: u64) -> Meeting {
    Meeting {
        courage: given.or("courage", "can-flee-join"),
        mood: given.get("mood"),
        diplomacy: diplomacy(given),
        ratio: given.get("ratio"),
        chance: given.get("chance"),
        price,
        gold,
    }
}

fn decimals<const N: usize>(results: [(&'static str, f64); N]) -> Results {
    results.map(|(key, value)| (key, value.to_string())).into()
}

fn meetings(model: &str, given: &Pairs) -> Option<Results> {
    Some(match model {
        "bands" => {
            let Bands { join_from, flee_from, flee_always } = Bands::new(given.get("mood"), diplomacy(given));
            decimals([("join_from", join_from), ("flee_from", flee_from), ("flee_always", flee_always)])
        }
        "join_chance" => {
            let affinity = Affinity {
                alignment: given.flag("alignment"),
                faction: given.flag("faction"),
                specialist: given.flag("specialist"),
                stacks: given.or("stacks", "1"),
                held: given.get("held"),
                upgrade_held: given.get("upgrade_held"),
            };
            one("percent", join::chance(given.get("mood"), diplomacy(given), affinity))
        }
        "encounter" => {
            let creature = Creature { gold_cost: given.get("cost"), ..any_creature() };
            let price = join::price(&[(&creature, given.get("count"))], diplomacy(given));
            let meeting =
                meeting(given, if given.flag("diplomacy_week") { 0 } else { price }, given.get("gold"));
            let outcome = meeting.outcome(given.get("t_roll"), given.get("join_roll"));
            [one("outcome", outcome), one("price", price)].concat()
        }
        "odds" => {
            let join::Odds { join_free, join_paid, flee, fight } = meeting(given, 1, 1).odds();
            decimals([("join_free", join_free), ("join_paid", join_paid), ("flee", flee), ("fight", fight)])
        }
        "ratio" => {
            let side = |each, count| {
                power(&[(
                    &Creature { power: h5rmg_mechanics::Power(given.get(each)), ..any_creature() },
                    given.get(count),
                )])
            };
            let (hero, guard) = (side("hero_power", "hero_count"), side("guard_power", "guard_count"));
            one("ratio", join::ratio(hero, guard, given.get("courtier_level")))
        }
        "heir" => one("joining", join::joining_the_heir(given.get("level"), given.get("count"))),
        "flee_exp" => {
            let creature = Creature { experience: given.get("exp"), ..any_creature() };
            one("exp", join::flight_experience(&[(&creature, given.get("count"))]))
        }
        _ => return None,
    })
}

fn stacks(model: &str, given: &Pairs) -> Option<Results> {
    Some(match model {
        "default_count" => {
            let monster = DefaultCount {
                tier: given.get("tier"),
                weekly_growth: given.get("growth"),
                random_upgrade: given.flag("random_upgrade"),
                downgraded: given.flag("downgraded"),
            };
            one("count", monster.rolled(given.get("t")))
        }
        "custom_count" => {
            let counts = stack::written_counts(given.get("amount"), given.get("amount2"));
            [one("min", counts.start()), one("max", counts.end())].concat()
        }
        "difficulty_count" => {
            let difficulty: Difficulty = given.get("difficulty");
            let factor = difficulty.count_factor_for(given.flag("campaign"), given.flag("fixed"));
            one("count", stack::scaled(given.get("amount"), factor))
        }
        "growth" => {
            let grown = Growing::new(given.get("count")).after(given.get("weeks"), given.get("k"));
            [one("count", grown.count()), one("carry", grown.carry())].concat()
        }
        "size_word" => one("word", stack::size_word(given.get("count"))),
        "i32_limit" => one("max_count", stack::most_within_32_bits(given.get("per_creature"))),
        "town_growth" => {
            let (base, walls) = (given.get("base"), given.get("fort"));
            one("growth", town::weekly_growth(base, walls, given.get("horde"), given.flag("grail")))
        }
        _ => return None,
    })
}

fn travel(model: &str, given: &Pairs) -> Option<Results> {
    Some(match model {
        "guard" => one("reached_without_fight", guarding::is_reached(&given.get::<String>("grid"))),
        "step" => {
            let step = Step {
                terrain: given.get("ground"),
                road: given.flag("road"),
                diagonal: given.flag("diagonal"),
                faction: given.get("faction"),
                pathfinding: given.flag("pathfinding"),
            };
            one("cost", step.cost(h5rmg_mechanics::MovePoints(given.or("left", "2500"))))
        }
        "move_points" => one(
            "points",
            movement::daily_points(given.get("logistics"), given.flag("boots"), given.flag("stables")),
        ),
        "instant_travel" => {
            one("in_range", movement::instant_travel_reaches(given.get("dx"), given.get("dy")))
        }
        _ => return None,
    })
}

fn combat(model: &str, given: &Pairs) -> Option<Results> {
    Some(match model {
        "attack_factor" => one("factor", attack_factor(given.get("diff"))),
        "damage" => {
            let blow = Blow {
                count: given.get("count"),
                roll: given.get("roll"),
                lead: given.get::<i64>("attack") - given.get::<i64>("defence"),
                halvings: given.get("halvings"),
                luck: given.or("luck", "1"),
            };
            one("damage", blow.damage())
        }
        "split" => {
            let stacks = battle::split(given.get("count"), given.get("ratio"), given.get("roll"));
            one("stacks", Vec::from_iter(stacks.iter().map(u64::to_string)).join("/"))
        }
        "survivors" => one("share", battle::surviving_share(given.get("own"), given.get("enemy"))),
        _ => return None,
    })
}
