//! An amount of each resource.

use std::array;
use std::ops::{AddAssign, Index, IndexMut, Mul, SubAssign};

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::catalogue::Resource;

/// In the game's order. An amount has a fraction where it is the mean of a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Goods(pub [f64; 7]);

impl Goods {
    pub fn of(resource: Resource, amount: f64) -> Self {
        let mut goods = Self::default();
        goods[resource] = amount;
        goods
    }

    #[inline]
    pub fn gold(&self) -> f64 {
        self[Resource::Gold]
    }

    #[inline]
    pub fn covers(&self, price: &Self) -> bool {
        self.0.iter().zip(&price.0).all(|(held, asked)| held >= asked)
    }

    /// In gold, at a price for each resource.
    #[inline]
    pub fn worth(&self, prices: &Self) -> f64 {
        self.0.iter().zip(&prices.0).map(|(amount, price)| amount * price).sum()
    }
}

impl Index<Resource> for Goods {
    type Output = f64;

    #[inline]
    fn index(&self, resource: Resource) -> &f64 {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Goods {
    #[inline]
    fn index_mut(&mut self, resource: Resource) -> &mut f64 {
        &mut self.0[resource as usize]
    }
}

impl AddAssign for Goods {
    fn add_assign(&mut self, other: Self) {
        self.0 = array::from_fn(|n| self.0[n] + other.0[n]);
    }
}

impl SubAssign for Goods {
    fn sub_assign(&mut self, other: Self) {
        *self += other * -1.0;
    }
}

impl Mul<f64> for Goods {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self(self.0.map(|amount| amount * times))
    }
}

/// From a cell such as `wood:5;gold:1000`.
impl<'de> Deserialize<'de> for Goods {
    fn deserialize<D: Deserializer<'de>>(cell: D) -> Result<Self, D::Error> {
        let mut goods = Self::default();
        for item in <&str>::deserialize(cell)?.split_terminator(';') {
            let (resource, amount) = item.split_once(':').unwrap_or_default();
            goods[resource.parse().map_err(Error::custom)?] = amount.parse().map_err(Error::custom)?;
        }
        Ok(goods)
    }
}
