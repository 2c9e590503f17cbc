//! Where rooms touch, and which squares their doors stand on.

use crate::engine::sort::SortOn;
use crate::quests::maze::model::{Place, Square};

#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangle {
    pub(super) x: i64,
    pub(super) y: i64,
    pub(super) width: i64,
    pub(super) height: i64,
}

impl Rectangle {
    fn right(self) -> i64 {
        self.x + self.width
    }

    fn bottom(self) -> i64 {
        self.y + self.height
    }

    /// How far the two overlap across and down. Zero means that their edges meet.
    fn overlap(self, other: Self) -> (i64, i64) {
        (self.right().min(other.right()) - self.x.max(other.x), self.bottom().min(other.bottom()) - self.y.max(other.y))
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        let (across, down) = self.overlap(other);
        across > 0 && down > 0
    }

    /// The first spot along a wall of `anchor` that is clear of all the `others`. It tries the east, south, west and north.
    pub(super) fn moved_beside(self, anchor: Self, others: impl Iterator<Item = Self>) -> Option<Self> {
        let (west, north) = (anchor.x - self.width, anchor.y - self.height);
        let reach =
            Self { x: west, y: north, width: anchor.width + 2 * self.width, height: anchor.height + 2 * self.height };
        let near: Vec<Self> = others.filter(|other| other.overlaps(reach)).collect();
        let (down, across) = (
            (anchor.y..anchor.bottom()).chain(north + 1..anchor.y),
            (anchor.x..anchor.right()).chain(west + 1..anchor.x),
        );
        let upright = |x: i64| down.clone().map(move |y| (x, y));
        let level = |y: i64| across.clone().map(move |x| (x, y));
        let corners = upright(anchor.right()).chain(level(anchor.bottom())).chain(upright(west)).chain(level(north));
        corners.map(|(x, y)| Self { x, y, ..self }).find(|moved| near.iter().all(|other| !moved.overlaps(*other)))
    }

    /// The square in each room at the middle of the wall that they share.
    pub(super) fn shared_wall(self, other: Self) -> Option<[Square; 2]> {
        let (across, down) = self.overlap(other);
        if across.min(down) != 0 || across.max(down) == 0 {
            return None;
        }
        let (x, y) = (self.x.max(other.x) + across / 2, self.y.max(other.y) + down / 2);
        let inside =
            |room: Self| Square((x - room.x).min(room.width - 1) as usize, (y - room.y).min(room.height - 1) as usize);
        Some([inside(self), inside(other)])
    }
}

/// Overlapping rooms, as (earlier, later) in the file. There are no more pairs than rooms: each is paired with one to its east at most.
pub(super) fn overlaps(mut rooms: Vec<(usize, Rectangle)>) -> Vec<(usize, usize)> {
    rooms.sort_on(|(_, room)| room.x);
    let clash = |at: usize| {
        let (id, room) = rooms[at];
        let mut alongside = rooms[at + 1..].iter().take_while(|(_, other)| other.x < room.right());
        alongside.find(|(_, other)| room.overlaps(*other)).map(|&(other, _)| (id.min(other), id.max(other)))
    };
    (0..rooms.len()).filter_map(clash).collect()
}

/// `count` squares spread clockwise round the walls from the middle of the north one, keeping off
/// the `taken` squares while there are others.
pub(super) fn round_the_walls(room: &Place, count: usize, taken: &[Square]) -> Vec<Square> {
    let (right, bottom) = (room.width - 1, room.height - 1);
    let mut ring: Vec<Square> =
        (0..=right).map(|x| Square(x, 0)).chain((1..=bottom).map(|y| Square(right, y))).collect();
    if right > 0 && bottom > 0 {
        ring.extend((0..right).rev().map(|x| Square(x, bottom)).chain((1..bottom).rev().map(|y| Square(0, y))));
    }
    ring.rotate_left(room.width / 2);
    if ring.iter().any(|square| !taken.contains(square)) {
        ring.retain(|square| !taken.contains(square));
    }
    (0..count).map(|nth| ring[nth * ring.len() / count]).collect()
}
