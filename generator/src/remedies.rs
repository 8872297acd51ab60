//! What is changed in a plan with a sea when attempts keep failing in one way. Each change leaves a note.

use h5rmg_audit::FaultKind;
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::Role;
use h5rmg_templates::plan::{Change, LinkKind, Plan};

use crate::Order;
use crate::outcome::{Rejection, Setback};

const ATTEMPTS_WITHOUT_SHORT_CUTS: usize = 3;
const ATTEMPTS_WITH_ISLES: usize = 6;

pub fn apply(order: &Order, bans: &Bans, plans: &mut [Plan], rejections: &[Rejection]) {
    let is_quicker_by_sea = |it: &&Rejection| {
        it.judgement().is_some_and(|it| it.faults.iter().any(|fault| fault.kind == FaultKind::Sea))
    };
    let has_no_coast = |it: &&Rejection| matches!(it, Rejection::Unbuilt(Setback::NoRoomForBeach));
    let needs_short_cuts = rejections.iter().filter(is_quicker_by_sea).count() >= ATTEMPTS_WITHOUT_SHORT_CUTS;
    let needs_more_coast = rejections.iter().filter(has_no_coast).count() >= ATTEMPTS_WITH_ISLES;
    for plan in plans {
        if needs_short_cuts && !plan.notes.contains(&Change::ShortCuts) {
            let monolith =
                order.catalogue.with_role(Role::TwoWayMonolith).filter(|it| bans.allows_object(it));
            plan.add_short_cuts(order.settings, monolith.map_or(LinkKind::Passage, |_| LinkKind::Portal));
        }
        if needs_more_coast && !order.template.has_sea() {
            plan.remove_isles();
        }
    }
}
