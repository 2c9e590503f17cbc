//! Numbers in words, plurals, articles and lists.

const SMALL: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

pub(crate) fn number(n: usize) -> String {
    let (head, unit, joint) = match n {
        0..20 => return SMALL[n].to_owned(),
        20..100 => (TENS[n / 10 - 2].to_owned(), 10, "-"),
        100..1000 => (format!("{} hundred", SMALL[n / 100]), 100, " and "),
        1000..1_000_000 => {
            let joint = if n % 1000 < 100 { " and " } else { " " };
            (format!("{} thousand", number(n / 1000)), 1000, joint)
        }
        _ => return n.to_string(),
    };
    match n % unit {
        0 => head,
        rest => format!("{head}{joint}{}", number(rest)),
    }
}

/// Each number that is one word, with its value.
pub(crate) fn number_words() -> impl Iterator<Item = (&'static str, usize)> {
    SMALL.into_iter().zip(0..).chain(TENS.into_iter().zip((20..).step_by(10)))
}

/// The value of "3", "three" or "thirty three". Digits too many to count are simply very many.
pub(crate) fn value_of(word: &str) -> Option<usize> {
    if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(word.parse().unwrap_or(usize::MAX));
    }
    let small = |word: &str| SMALL.iter().position(|&small| small == word);
    let tens = |word: &str| TENS.iter().position(|&tens| tens == word).map(|nth| 10 * (nth + 2));
    match word.split_once(' ') {
        Some((first, unit)) => Some(tens(first)? + small(unit).filter(|unit| (1..10).contains(unit))?),
        None => small(word).or_else(|| tens(word)),
    }
}

pub(crate) fn agree<'a>(n: usize, one: &'a str, many: &'a str) -> &'a str {
    if n == 1 { one } else { many }
}

/// "one troll", "two trolls".
pub(crate) fn count(n: usize, one: &str, many: &str) -> String {
    match SMALL.get(n) {
        Some(word) => [word, " ", agree(n, one, many)].concat(),
        None => [&number(n), " ", many].concat(),
    }
}

/// "no trolls", "one troll".
pub(crate) fn count_or_none(n: usize, one: &str, many: &str) -> String {
    if n == 0 { format!("no {many}") } else { count(n, one, many) }
}

/// "twice", "three times".
pub(crate) fn times(n: usize) -> String {
    if n == 2 { "twice".to_owned() } else { count(n, "time", "times") }
}

/// "1 pace", "12 paces": for regular nouns, where figures read better than words.
pub(crate) fn figure(n: usize, one: &str) -> String {
    format!("{n} {one}{}", agree(n, "", "s"))
}

/// "an axe", "two axes".
pub(crate) fn some(n: usize, one: &str, many: &str) -> String {
    if n == 1 { a(one) } else { count(n, one, many) }
}

pub(crate) fn a(noun: &str) -> String {
    let starts_with = |stem: &&str| noun.get(..stem.len()).is_some_and(|head| head.eq_ignore_ascii_case(stem));
    let starts = |stems: &[&str]| stems.iter().any(starts_with);
    let vowel = starts(&["a", "e", "i", "o", "u", "hour", "honest", "heir"])
        && !starts(&["eu", "ewe", "one", "unic", "unif", "use", "uten"]);
    [if vowel { "an " } else { "a " }, noun].concat()
}

/// The regular plural: "boxes", "harpies", "potions of sight".
pub(crate) fn plural(noun: &str) -> String {
    let (head, tail) = noun.split_at(noun.find(" of ").unwrap_or(noun.len()));
    match head.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies{tail}"),
        None if ["s", "x", "z", "ch", "sh"].iter().any(|end| head.ends_with(end)) => format!("{head}es{tail}"),
        None => format!("{head}s{tail}"),
    }
}

/// "A", "A and B", "A, B, and C".
pub(crate) fn list<S: AsRef<str>>(items: &[S], conjunction: &str) -> String {
    let mut text =
        String::with_capacity(items.iter().map(|item| item.as_ref().len() + 2).sum::<usize>() + conjunction.len());
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text += if items.len() > 2 { ", " } else { " " };
            if index + 1 == items.len() {
                text += conjunction;
                text += " ";
            }
        }
        text += item.as_ref();
    }
    text
}

/// "the A", "the A or the B", "the A, the B, or the C".
pub(crate) fn the_list<S: AsRef<str>>(items: &[S], conjunction: &str) -> String {
    list(&items.iter().map(|item| format!("the {}", item.as_ref())).collect::<Vec<_>>(), conjunction)
}

/// Makes the first letter a capital, looking past any tone mark.
pub(crate) fn capital(text: &str) -> String {
    match text.char_indices().find(|(_, c)| !c.is_control()) {
        Some((at, first)) => {
            let mut capitalised = String::with_capacity(text.len());
            capitalised += &text[..at];
            capitalised.extend(first.to_uppercase());
            capitalised + &text[at + first.len_utf8()..]
        }
        None => text.to_owned(),
    }
}

pub(crate) fn ordinal(n: usize) -> String {
    let suffix = match (n % 100, n % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{n}{suffix}")
}

/// "pearls", of "string of pearls".
pub(crate) fn last_word(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_words() {
        let words = [0, 13, 40, 42, 100, 519, 1001, 2300, 10_000].map(number).join("; ");
        assert_eq!(
            words,
            "zero; thirteen; forty; forty-two; one hundred; five hundred and nineteen; \
             one thousand and one; two thousand three hundred; ten thousand"
        );
    }

    #[test]
    fn articles_follow_the_sound() {
        let nouns = ["axe", "troll", "hourglass", "unicorn", "umber potion"];
        assert_eq!(nouns.map(a), ["an axe", "a troll", "an hourglass", "a unicorn", "an umber potion"]);
    }

    #[test]
    fn plurals_are_regular() {
        assert_eq!(
            ["key", "harpy", "torch", "potion of sight"].map(plural),
            ["keys", "harpies", "torches", "potions of sight"]
        );
    }

    #[test]
    fn lists_and_ordinals_read_well() {
        assert_eq!(list(&["A", "B"], "or"), "A or B");
        assert_eq!(list(&["A", "B", "C"], "and"), "A, B, and C");
        assert_eq!([1, 2, 3, 11, 22, 113].map(ordinal), ["1st", "2nd", "3rd", "11th", "22nd", "113th"]);
    }
}
