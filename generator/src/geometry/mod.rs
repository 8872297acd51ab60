//! The plane and its motions, the tiles and their uses, noise and routes. Nothing here knows of a pass.

pub mod noise;
mod plane;
mod point;
pub mod search;
mod tilemap;

pub use h5rmg_mechanics::world::Spot;

pub use self::plane::{LATTICE, Plane, bay_depth};
pub use self::point::{Point, distance, paces};
pub use self::tilemap::{Mark, Tilemap, Use, sift, take_piece, thirds_from};
