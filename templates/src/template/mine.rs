//! A mine that a zone asks for.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{ObjectKind, Resource};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mine {
    /// None for one of the four rare kinds, left for the generator to pick.
    pub id: Option<String>,
    pub yields: Option<Resource>,
}

impl Mine {
    pub const RARE: Self = Self { id: None, yields: None };
    /// What a file calls [`Self::RARE`].
    pub const RARE_NAME: &str = "rare";

    /// A rare one if there is no object.
    pub fn of(object: Option<&ObjectKind>) -> Self {
        Self { id: object.map(|object| object.id.clone()), yields: object.and_then(ObjectKind::yields) }
    }

    pub fn yielding(resource: Resource, catalogue: &Catalogue) -> Self {
        Self::of(catalogue.mine(resource))
    }

    pub fn name(&self) -> &str {
        self.id.as_deref().unwrap_or(Self::RARE_NAME)
    }

    /// Of a rare kind, named or not.
    pub fn is_rare(&self) -> bool {
        self.id.is_none() || self.yields.is_some_and(|resource| Resource::RARE.contains(&resource))
    }

    /// A sawmill or an ore pit.
    pub fn is_opening(&self) -> bool {
        self.yields.is_some_and(|resource| Resource::OPENING.contains(&resource))
    }

    /// The opening mines come first, then the rare ones, then the rest by id.
    pub fn rank(&self) -> (usize, Option<String>) {
        let opening = Resource::OPENING.iter().position(|&resource| self.yields == Some(resource));
        (opening.unwrap_or(Resource::OPENING.len()), self.id.clone())
    }
}
