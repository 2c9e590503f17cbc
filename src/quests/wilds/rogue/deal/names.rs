//! The names of places. Each has one word of its own, which is enough to type.

use crate::engine::play::Dice;
use crate::quests::wilds::land::Ground;

const HAMLETS: &str = "Nettlebed Oxlease Dunmow Thrupp Wendle Saltby Pudsey Coldash Yarrow Tolpit Emmet Brill \
    Ludwell Gussage Ockley Fimber Quarley Issel Ulting Varley";

const LANDMARKS: &str = "Abbot Adder Alder Anvil Bailiff Barley Beggar Bellows Bittern Bodkin Bramble Briar Candle \
    Carter Cinder Clover Cobbler Cooper Crook Cuckoo Curlew Dagger Damson Deacon Drover Dunnock Elder Ember Falcon \
    Ferret Fiddler Flint Friar Gallows Gander Garlic Gibbet Goblin Gorse Hazel Hermit Heron Holly Hornet Ivy Jackdaw \
    Jester Juniper Kestrel Kettle Ladle Lantern Lapwing Linnet Magpie Maiden Mallow Marten Miller Minnow Mitre Monk \
    Mutton Needle Nutmeg Osier Otter Parson Pewit Pilgrim Piper Plover Poacher Quince Raven Reeve Robin Rook Rowan \
    Saddle Sallow Sickle Sloe Snipe Sorrel Sparrow Spindle Squire Stoat Tallow Tanner Teasel Thimble Thistle Tinker \
    Turnip Urchin Vicar Vixen Wagtail Walnut Warden Weasel Weaver Whistle Widow Willow Wren Yeoman Yew";

/// The names that one deal has not used yet.
pub(super) struct Names {
    hamlets: Vec<&'static str>,
    landmarks: Vec<&'static str>,
}

impl Names {
    pub(super) fn shuffled(dice: &mut Dice) -> Self {
        let [hamlets, landmarks] = [HAMLETS, LANDMARKS].map(|names| {
            let mut names: Vec<&str> = names.split(' ').collect();
            dice.shuffle(&mut names);
            names
        });
        Self { hamlets, landmarks }
    }

    pub(super) fn left_for_landmarks(&self) -> usize {
        self.landmarks.len()
    }

    /// The word that is typed, and the whole name: "crook" and "Crook Bridge".
    pub(super) fn take(&mut self, ground: Ground) -> Option<(String, String)> {
        let (names, kind) = match ground {
            Ground::Hamlet => (&mut self.hamlets, ""),
            Ground::Bridge => (&mut self.landmarks, " Bridge"),
            Ground::Stones => (&mut self.landmarks, " Stones"),
            _ => (&mut self.landmarks, " Ruins"),
        };
        names.pop().map(|word| (word.to_lowercase(), [word, kind].concat()))
    }
}
