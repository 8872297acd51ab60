//! Planes of a few numbers that can be read between their points.

use h5rmg_mechanics::Grid;

/// The value at a place, blended from the four points round it. Places off the plane get its edge.
#[inline]
pub fn between<const N: usize>(field: &Grid<[f32; N]>, x: f32, y: f32) -> [f32; N] {
    let last = field.side() - 1;
    let (x, y) = (x.clamp(0.0, last as f32), y.clamp(0.0, last as f32));
    let (west, south) = (x as u16, y as u16);
    let (across, up) = (x - f32::from(west), y - f32::from(south));
    let (west, south) = (usize::from(west), usize::from(south));
    let (east, north) = ((west + 1).min(last), (south + 1).min(last));
    let (sw, se, nw, ne) =
        (&field[(west, south)], &field[(east, south)], &field[(west, north)], &field[(east, north)]);
    let mut blend = [0.0; N];
    for n in 0..N {
        let (below, above) = (sw[n] + (se[n] - sw[n]) * across, nw[n] + (ne[n] - nw[n]) * across);
        blend[n] = below + (above - below) * up;
    }
    blend
}

/// The value at a point, or at the nearest point on the plane.
pub fn near<T: Copy>(plane: &Grid<T>, x: usize, y: usize, [east, north]: [isize; 2]) -> T {
    let last = plane.side() - 1;
    plane[(x.saturating_add_signed(east).min(last), y.saturating_add_signed(north).min(last))]
}

/// Each point mixed with its eight neighbours.
pub fn blurred(plane: &Grid<f32>) -> Grid<f32> {
    let pass = |plane: &Grid<f32>, [east, north]: [isize; 2]| {
        Grid::from_fn(plane.side(), |x, y| {
            (near(plane, x, y, [-east, -north]) + 2.0 * plane[(x, y)] + near(plane, x, y, [east, north]))
                / 4.0
        })
    };
    pass(&pass(plane, [1, 0]), [0, 1])
}

/// For each corner, the share of its four tiles that are `chosen`.
pub fn at_corners(size: usize, chosen: impl Fn(usize, usize) -> bool) -> Grid<f32> {
    let tiles = Grid::from_fn(size, |x, y| f32::from(u8::from(chosen(x, y))));
    Grid::from_fn(size + 1, |x, y| {
        [[0, 0], [-1, 0], [0, -1], [-1, -1]].iter().map(|&step| near(&tiles, x, y, step)).sum::<f32>() / 4.0
    })
}

/// How far each point lies inside the chosen area, up to `deepest`.
pub fn depth_inside(side: usize, deepest: f32, chosen: impl Fn(usize, usize) -> bool) -> Grid<f32> {
    let mut depth = Grid::from_fn(side, |x, y| if chosen(x, y) { deepest } else { 0.0 });
    let behind = [([-1, 0], 1.0), ([0, -1], 1.0), ([-1, -1], 1.4), ([1, -1], 1.4)];
    let points = (0..side * side).map(|index| (index % side, index / side));
    for (way, (x, y)) in points.clone().map(|point| (1, point)).chain(points.rev().map(|point| (-1, point))) {
        for ([east, north], length) in behind {
            depth[(x, y)] = depth[(x, y)].min(near(&depth, x, y, [way * east, way * north]) + length);
        }
    }
    depth
}
