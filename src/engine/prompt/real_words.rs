//! Everyday words that are within a slip of some verb or noun of the game. They are never mended.

use super::order::vocabulary::phrases;

phrases! {
    REAL_WORDS = "ace, act, age, ago, aid, aim, air, ale, ape, are, arc, art, ash, ate, awe, bad, bag, ban, band, bang, bare, bark, \
        bat, bath, bay, beg, begun, bell, bench, best, bet, bid, big, bin, bit, black, blank, bless, boat, body, bold, bolt, bone, \
        book, boot, bore, boss, box, boy, brake, bread, bring, broke, brink, bug, bun, but, cab, cage, cake, calm, came, cap, car, \
        card, care, case, cash, cat, cave, chalk, chance, change, chat, cheap, cheek, cheese, chip, chose, claw, clock, closet, \
        clothes, club, coat, code, cold, comb, come, cool, copy, cost, crab, crop, cross, crow, cup, cure, dam, dare, dark, \
        date, day, dead, deal, dear, death, deep, den, did, diet, dim, dip, doom, dog, done, doubt, drank, dream, drip, drown, \
        drum, drunk, dry, dull, dumb, dust, duty, ear, earn, east, easy, edit, end, even, evil, exist, eye, face, fact, fail, \
        fair, fake, fall, fast, fat, fate, fear, fed, feet, fell, felt, few, fine, fire, fit, flat, fled, flew, flight, flow, \
        fold, food, fool, foot, forget, form, fought, free, fun, gain, game, gap, gas, gate, gave, gem, gift, girl, glad, goat, \
        god, golf, gone, good, gown, grab, grave, gray, grew, grey, grow, gun, gut, guy, hair, half, hall, halt, hand, hang, \
        harm, hat, heap, heard, heart, heat, held, hell, hen, hero, hid, high, hill, hip, hole, holy, hook, hope, horse, hose, \
        hot, house, hung, hurt, hut, ice, idea, ink, jet, job, join, joke, joy, keep, kept, kid, kin, kind, king, knew, know, \
        lack, lad, lake, lame, land, last, late, law, lead, leaf, lean, learn, led, leg, less, let, lid, lie, life, line, lion, \
        lip, list, live, loan, long, loop, loose, lord, lose, loss, lot, loud, low, luck, lunch, mad, made, mail, mat, meal, \
        meat, meet, met, might, mill, mind, mine, miss, mold, moon, mop, most, mould, movie, much, mud, name, nap, neat, neck, \
        nest, net, new, news, nice, night, nose, note, notion, nut, odd, oil, opera, option, oven, own, pace, page, paid, pain, \
        pair, pan, park, part, past, path, peace, pen, pie, pig, pill, pin, pit, plan, plant, plate, poison, pool, poor, pop, \
        portion, post, pot, prop, pub, pup, race, rack, rag, rage, rain, rake, ram, ran, rate, real, red, rent, rice, rich, \
        rid, ring, rip, rise, road, rob, rock, rod, rope, rose, rot, row, rug, ruin, rust, sack, sad, safe, said, sake, sale, \
        salt, same, sand, sat, saw, seat, seed, seem, seen, self, send, sent, set, shape, share, ship, shirt, shoe, shot, sick, \
        side, sight, sign, sin, sink, skin, skip, sky, slap, slip, slow, snap, soap, sock, sold, song, sort, soup, stack, stag, \
        stage, stalk, star, stare, state, steak, steel, stem, stick, sting, stole, stone, stood, storm, story, strip, suck, \
        suit, sun, swam, sweat, sweet, table, tale, tall, tank, tape, task, tax, tea, teach, team, tear, tent, text, thank, \
        thin, threw, thrown, throne, tick, tide, tight, till, tin, tire, tired, toe, told, toll, ton, took, tool, top, tore, \
        tough, toy, trap, tree, trial, trick, trip, true, trust, try, tub, vest, wage, wagon, waist, wall, wand, war, warm, \
        warn, waste, watch, water, weak, web, week, went, wet, whip, wide, wife, wig, wild, wind, wine, wing, wit, woke, won, \
        wood, word, wore, work, worse, wrap, yet";
}
