//! Names and descriptions for generated places: a noun and an epithet, each with a sentence.

use crate::engine::play::Dice;

/// Goes through every pair of noun and epithet once, and repeats neither until it has to.
pub(super) struct Namer {
    nouns: Vec<(&'static str, &'static str)>,
    epithets: Vec<(&'static str, &'static str)>,
    given: usize,
}

impl Namer {
    pub(super) fn new(nouns: &[(&'static str, &'static str)], dice: &mut Dice) -> Self {
        let (mut nouns, mut epithets) = (nouns.to_vec(), EPITHETS.to_vec());
        dice.shuffle(&mut nouns);
        dice.shuffle(&mut epithets);
        Self { nouns, epithets, given: 0 }
    }

    /// A name, and its description.
    pub(super) fn next(&mut self) -> (String, String) {
        let (round, nth) = (self.given / self.nouns.len(), self.given % self.nouns.len());
        let ((noun, sight), (epithet, mood)) = (self.nouns[nth], self.epithets[(nth + round) % self.epithets.len()]);
        self.given += 1;
        (format!("{epithet} {noun}"), format!("{sight} {mood}"))
    }
}

/// With the rooms, enough for the largest maze.
pub(super) const EPITHETS: [(&str, &str); 56] = [
    ("Amber", "Resin has run down the walls and set."),
    ("Ashen", "Grey flakes settle on your sleeves."),
    ("Bitter", "The air tastes of willow bark."),
    ("Blind", "The windows have been bricked up from outside."),
    ("Brass", "Every fitting has been polished, recently."),
    ("Broken", "A crack runs right across the floor."),
    ("Buried", "Earth has pushed in at one corner."),
    ("Burnt", "The beams are charcoal."),
    ("Chalk", "White dust takes every footprint."),
    ("Cold", "Your breath hangs where you leave it."),
    ("Copper", "Green stains run down from the rivets."),
    ("Crooked", "No two corners agree."),
    ("Crow", "Black feathers have drifted against the wall."),
    ("Damp", "The walls sweat."),
    ("Drowned", "There is weed on the ceiling."),
    ("Dusty", "You sneeze, and regret the noise."),
    ("False", "One wall is only painted on."),
    ("Forgotten", "It smells of a house shut up for winter."),
    ("Frozen", "Icicles grow sideways here."),
    ("Gilded", "The gilt has been scraped off, up to the height of a troll."),
    ("Glass", "Something crunches at every step."),
    ("Green", "Moss has upholstered everything."),
    ("Hollow", "The floor sounds like a drum."),
    ("Humming", "A low note comes up through your boots."),
    ("Hungry", "There are tooth marks on the door frame."),
    ("Iron", "The walls are bolted plate."),
    ("Ivy", "Leaves grow here, white for want of sun."),
    ("Leaning", "A dropped marble would leave by itself."),
    ("Little", "You have to stoop."),
    ("Lost", "An arrow is scratched on the wall, and then crossed out."),
    ("Marble", "The stone is veined like cheese."),
    ("Midnight", "Stars are painted overhead, in the wrong places."),
    ("Moth", "Soft wings blunder against your face."),
    ("Muddy", "The floor wants your boots."),
    ("Owl", "Small bones lie about in neat parcels."),
    ("Painted", "A procession of faded people goes round the walls."),
    ("Quiet", "Even your ears stop ringing."),
    ("Rat", "Small eyes go out, two by two."),
    ("Red", "You hope that it is paint."),
    ("Rope", "Frayed ends hang from the roof."),
    ("Rotten", "The boards give like cake."),
    ("Rusty", "Orange water ticks into a tin."),
    ("Salt", "A white crust glitters on everything."),
    ("Scarlet", "Rags of velvet hang from a rail."),
    ("Silver", "Snail tracks shine on every surface."),
    ("Slate", "Sums are scratched all over the walls."),
    ("Smoky", "Someone has just put out a pipe."),
    ("Spider", "You come out of it wearing a veil."),
    ("Sunken", "Three steps lead down, then one more than you expect."),
    ("Tallow", "Candle ends cover every ledge."),
    ("Thorn", "Brambles have come in through the roof."),
    ("Tin", "Everything rattles when you walk."),
    ("Warm", "One wall is as warm as a cow."),
    ("Weeping", "Water beads on a carved face."),
    ("Whispering", "A draught says the same word over and over."),
    ("Yellow", "It reeks of sulphur."),
];

/// Each has one thing to remember it by.
pub(super) const ROOMS: [(&str, &str); 56] = [
    ("Almonry", "A hatch is worn smooth by begging bowls."),
    ("Apiary", "Straw hives stand in rows, all silent."),
    ("Archive", "The shelves have fainted into each other's arms."),
    ("Armoury", "The racks hold only the shapes of swords."),
    ("Attic", "A rocking horse faces the wall."),
    ("Aviary", "Every cage is open."),
    ("Bakery", "A loaf has turned to stone in the oven."),
    ("Ballroom", "The chandelier has come down to dance."),
    ("Barracks", "Twelve beds are made, and one is not."),
    ("Bathhouse", "A tub stands on four iron paws."),
    ("Belfry", "The bell lies on its side, big enough to sleep in."),
    ("Brewery", "The vats are breathing."),
    ("Buttery", "A churn stands in a ring of its own making."),
    ("Cellar", "All the bottles are corked, and all are empty."),
    ("Chandlery", "Wicks hang in hanks like hair."),
    ("Chantry", "One pew is left, and it is occupied by a hat."),
    ("Cloakroom", "A single glove has been handed in."),
    ("Cloister", "The paving is worn in a perfect square."),
    ("Cooperage", "Barrel hoops lie where they stopped rolling."),
    ("Courtroom", "The dock is much bigger than the bench."),
    ("Crypt", "One lid has been put back upside down."),
    ("Dairy", "A cheese has outlived its shelf."),
    ("Dovecote", "There are four hundred holes and one egg."),
    ("Dungeon", "The shackles have been unlocked and tidied away."),
    ("Forge", "The anvil has a bite out of it."),
    ("Foundry", "A spill of bronze has set in mid-splash."),
    ("Gatehouse", "The portcullis has rusted half way down."),
    ("Granary", "Pale shoots stand up out of the sacks."),
    ("Grotto", "Shells are stuck on the walls in the shape of a fish."),
    ("Guardroom", "A game of cards is waiting for someone's lead."),
    ("Infirmary", "The jars are labelled LEFT and RIGHT."),
    ("Kennel", "The collars are all still buckled."),
    ("Kiln", "The pots have slumped like tired men."),
    ("Kitchen", "The spit is long enough to worry you."),
    ("Larder", "Hooks turn slowly on their chains."),
    ("Laundry", "A mangle has hold of a shirt."),
    ("Library", "The books have swollen shut."),
    ("Loft", "Apples have shrunk to knuckles on the slats."),
    ("Mill", "The stones have ground each other flat."),
    ("Nursery", "The cot has very thick bars."),
    ("Observatory", "The telescope points at the floor."),
    ("Orchard", "Six dead trees stand in six stone tubs."),
    ("Ossuary", "The skulls are sorted by size."),
    ("Pantry", "The mousetrap has been baited with a smaller mousetrap."),
    ("Parlour", "Two armchairs are not speaking."),
    ("Quarry", "Half a statue is climbing out of the rock."),
    ("Refectory", "One long table has one spoon on it."),
    ("Scriptorium", "A sentence stops half way, in a long skid of ink."),
    ("Scullery", "The washing-up was never done."),
    ("Shrine", "The god has gone, and left his feet."),
    ("Tannery", "You breathe through your sleeve."),
    ("Theatre", "A painted moon hangs by one wire."),
    ("Treasury", "The chests have been turned out and sat on."),
    ("Vestry", "Robes hang in order of rank."),
    ("Well", "A stone that you drop never lands."),
    ("Workshop", "Every tool is in its place but the biggest."),
];

/// Enough, with the epithets, for wings of two rooms and all their loops.
pub(super) const CORRIDORS: [(&str, &str); 34] = [
    ("Aisle", "Pillars pass on either hand."),
    ("Alley", "A gutter runs down the middle."),
    ("Arcade", "Shuttered stalls line one side."),
    ("Bore", "It is perfectly round, and you wonder what made it."),
    ("Bridge", "There is no rail, and no bottom."),
    ("Burrow", "Roots comb your hair."),
    ("Catwalk", "The planks are a long stride apart."),
    ("Causeway", "Still water lies on both sides."),
    ("Chimney", "You go up with your back to one wall."),
    ("Chute", "It is quicker one way than the other."),
    ("Conduit", "A pipe knocks beside your ear."),
    ("Cleft", "You go sideways, breathing out."),
    ("Culvert", "The water is just over your boots."),
    ("Cutting", "Pick marks slant along the walls."),
    ("Drain", "A grating has been bent aside."),
    ("Drift", "Pit props creak as you pass."),
    ("Gallery", "The frames are all empty."),
    ("Gangway", "It sways."),
    ("Gorge", "The roof is too high to see."),
    ("Gullet", "The walls are ribbed."),
    ("Ladder", "Every fifth rung is missing."),
    ("Lane", "The cobbles are laid in fans."),
    ("Ledge", "You face the wall and shuffle."),
    ("Neck", "It narrows in the middle."),
    ("Passage", "It bends for no reason."),
    ("Ramp", "Wheel ruts run its whole length."),
    ("Sluice", "The gate is wound up on a doubtful chain."),
    ("Spiral", "You lose count of the turns."),
    ("Squeeze", "Earlier travellers have left buttons."),
    ("Stair", "No two steps are the same height."),
    ("Trench", "Duckboards float in it."),
    ("Tunnel", "The far end never seems to get nearer."),
    ("Underpass", "Something heavy crosses overhead."),
    ("Walk", "There is a bench half way, for the view."),
];

/// What the whole place was, and its opening line.
pub(super) const TITLES: [(&str, &str); 8] = [
    ("Abbey", "The monks took a vow of poverty, and hid the rest."),
    ("Citadel", "It never fell to a siege. The trolls came up through the drains."),
    ("Delvings", "The miners dug until they met something digging the other way."),
    ("Manor", "The will was read, the heirs fell out, and nobody locked up."),
    ("Palace", "The last king left in a hurry, with holes in his pockets."),
    ("Undercroft", "The town above has forgotten that it has a downstairs."),
    ("Vaults", "The bank has closed. Its new tenants do not give receipts."),
    ("Warrens", "Nobody planned this place. It was added to, by things with time on their hands."),
];
