//! Ways of saying what most quests have a verb for. Each quest still words its own help.

pub(crate) const VIEW: &str = "look, l, look around, where am i, v, see, search, survey, scan, observe, take a \
    look, have a look, what is here, whats here, what do i see, what can i see, whats around, what is \
    around, what is in, whats in, surroundings, look at surroundings, room, location, ls, pwd, here, \
    description";

pub(crate) const EXAMINE: &str = "x, look at, inspect, check, describe, study, read, peek, peer, what is, whats, \
    what are, what does, who is, touch, feel, test, weigh, identify, appraise, investigate, explain, \
    tell me about, check out, is, count";

pub(crate) const TAKE: &str = "get, grab, pick up, collect, pick, gather, lift, fetch, steal, snatch, pocket, \
    carry, hold, t, wield, equip, obtain, acquire, retrieve, want, need, have, gimme, give me, would \
    like, id like, arm, claim, add, nab, yoink, catch, heft, seize, recover, scoop, scoop up, snag, swipe, bag up, pinch, nick, help myself to";

pub(crate) const DRINK: &str = "quaff, sip, swallow, taste, chug, gulp, gulp down, swig, take a swig of, \
    take a sip of, guzzle, imbibe, consume";

pub(crate) const GO: &str = "walk, move, head, step, run, stride, stroll, march, dash, sprint, rush, hurry, jog, \
    creep, tiptoe, sneak, trudge, venture, hike, wander, proceed, travel, take a step, take one step, make my way, \
    make our way, keep walking, keep heading, keep moving";

pub(crate) const FIGHT: &str = "attack, kill, hit, slay, strike, battle, engage, challenge, take on, take down, \
    take out, finish off, deal with, charge, charge at, go after, go for, smack, whack, stab, punch, slash, \
    beat up, defeat, murder, swing at, get rid of";

pub(crate) const MOVE_TO: &str = "move to, go to, walk to, approach, goto, head to, run to, step to, travel to, \
    go over to, walk over to, walk up to, go up to, go toward, go towards, walk toward, walk towards, \
    move toward, move towards, creep up to, sneak up to, run up to, step up to, move up to, stand by, \
    stand at, stand near, stand next to, stand beside, get closer, get close, get near, come to";

pub(crate) const WHERE: &str = "where is, find, look for, search for, wheres, locate, seek, hunt, where was, \
    where did i see, where did i leave, is there, are there, how much, how many, how far is, how do i \
    get to, how do i get back to";

pub(crate) const INVENTORY: &str = "i, inv, hands, items, bag, backpack, pockets, equipment, what am i carrying, \
    what am i holding, what do i have, what do i got, do i have, am i carrying, am i holding, what have \
    i got, my inventory, my items, examine me, examine myself, examine self, x me, look at me, look at \
    myself";

pub(crate) const HINT: &str = "what now, what do i do, clue, advice, hints, tip, tips, suggest, what next, now \
    what, what should i do, what to do, where do i go, where should i go, where to go, which way, which \
    door, im stuck, im lost, i am stuck, i am lost, stuck, lost, help me, think, next step, do i do, to \
    do, do now, do next";
