//! The settle pass: towns and portals, the roads between them, and the thickets that the roads leave room for.

mod balance;
mod founding;
mod portals;
mod roads;

mod towns;
mod ways;

use crate::brief::Brief;
use crate::draft::Draft;
use crate::land::Use;
use crate::outcome::Setback;
use crate::thickets;
use crate::walks::Walks;

pub fn settle(brief: &Brief, draft: &mut Draft) -> Result<Walks, Setback> {
    let clearance = draft.land.thirds_from(Use::is_closed);
    towns::found(brief, draft, &clearance)?;
    portals::raise(brief, draft, &clearance)?;
    let growth = thickets::growth(brief, &clearance);
    roads::lay(
        brief,
        draft,
        &ways::between_landmarks(brief, draft),
        &roads::going(brief, &growth, &clearance),
    )?;
    thickets::grow(brief, draft, growth);
    Ok(balance::even_out(brief, draft))
}
