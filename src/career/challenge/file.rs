//! The challenge file: lines of `key: value`, between a heading and a check.
//!
//! It is made to go through a chat program. It has no quotes or indents to lose, a world goes as Base64, whatever is
//! round it is passed over, and the check counts only letters and digits.

use std::str::FromStr;

use anyhow::{Context, anyhow, bail};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use unicode_normalization::UnicodeNormalization;

use crate::engine::play::{Outcome, Setup};
use crate::engine::text::{printable, quote};
use crate::store::rerun::Account;

const HEADING: &str = "Mini Adventure challenge, format ";
const FORMAT: u32 = 1;
const CHECK: &str = "check";
/// In bytes, and in commands.
pub(super) const LARGEST_FILE: usize = 1 << 20;
pub(super) const MOST_COMMANDS: usize = 20_000;
/// Bytes of a world on each line.
const WORLD_LINE: usize = 54;

/// What a file says. None of it has been proved.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Claim {
    pub(super) world: String,
    /// The world's text, if it is not shipped.
    pub(super) file: Option<Vec<u8>>,
    pub(super) setup: Setup,
    pub(super) account: Account,
    pub(super) commands: Vec<String>,
}

fn check_of<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let letters: String = lines.into_iter().flat_map(|line| line.nfc().filter(|c| c.is_alphanumeric())).collect();
    format!("{:08x}", crc32fast::hash(letters.as_bytes()))
}

/// Some lines, with the check that they should have.
pub(crate) fn with_true_check(lines: &str) -> String {
    format!("{lines}\n{CHECK}: {}", check_of(lines.lines()))
}

impl Claim {
    pub(super) fn write(&self) -> String {
        let Self { world, file, setup, account, commands } = self;
        let mut lines = vec![format!("{HEADING}{FORMAT}")];
        let mut add = |key: &str, value: &dyn ToString| lines.push(format!("{key}: {}", printable(&value.to_string())));
        add("name", &setup.name);
        add("world", world);
        add("level", &setup.level);
        add("seed", &setup.seed);
        setup.grade.iter().for_each(|grade| add("grade", grade));
        setup.kit.iter().for_each(|kit| add("kit", kit));
        setup.twists.iter().for_each(|twist| add("twist", twist));
        setup.counts.iter().for_each(|(what, count)| add("count", &format!("{what} {count}")));
        account.outcome.iter().for_each(|outcome| add("outcome", outcome));
        add("score", &account.score);
        add("turns", &account.turns);
        file.iter().flat_map(|file| file.chunks(WORLD_LINE)).for_each(|part| add("file", &BASE64.encode(part)));
        commands.iter().for_each(|command| add("do", command));
        with_true_check(&lines.join("\n"))
    }

    /// The first challenge in `text` that is whole.
    pub(super) fn read(text: &str) -> anyhow::Result<Self> {
        let mut claims = text.split(HEADING).skip(1).map(Self::after_heading);
        let first = claims.next().context("it is no challenge; `mini-adventure share` prints one")?;
        first.or_else(|error| claims.find_map(Result::ok).ok_or(error))
    }

    fn after_heading(text: &str) -> anyhow::Result<Self> {
        let mut lines = text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end());
        let format = lines.next().unwrap_or_default();
        if format.contains(':') {
            bail!("its lines have been run together; ask for it again, as a file or in a code fence");
        }
        let format: u32 = number("format", format)?;
        if format > FORMAT {
            bail!("it is from a newer Mini Adventure (challenge format {format}; this release reads format {FORMAT})");
        }
        let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let check_in = |line: &str| Some(line.strip_prefix(CHECK)?.strip_prefix(':')?.trim().get(..8)?.to_owned());
        let Some((end, check)) = lines.iter().enumerate().find_map(|(nth, line)| Some((nth, check_in(line)?))) else {
            bail!(
                "it is cut short, or has something before each line: none starts with \"{CHECK}:\", as its last should"
            );
        };
        let heading = format!("{HEADING}{format}");
        if check != check_of([heading.as_str()].into_iter().chain(lines[..end].iter().copied())) {
            bail!("it has been altered since it was shared, so its score can't be trusted; ask for it again");
        }
        Self::from_fields(&lines[..end])
    }

    fn from_fields(lines: &[&str]) -> anyhow::Result<Self> {
        let account = Account { outcome: None, score: 0, turns: 0 };
        let mut claim =
            Self { world: String::new(), file: None, setup: Setup::default(), account, commands: Vec::new() };
        let Self { world, file, setup, account, commands } = &mut claim;
        for line in lines {
            let (key, value) =
                line.split_once(':').with_context(|| format!("the line {} has been broken", quote(line)))?;
            let value = printable(value.trim()).into_owned();
            match key {
                "name" => setup.name = value,
                "world" => *world = value,
                "level" => setup.level = value,
                "seed" => setup.seed = number(key, &value)?,
                "grade" => setup.grade = Some(number(key, &value)?),
                "kit" => setup.kit = Some(value),
                "twist" => setup.twists.push(value),
                "count" => {
                    let (what, count) = value.split_once(' ').unwrap_or_default();
                    setup.counts.insert(what.to_owned(), number(key, count)?);
                }
                "outcome" => account.outcome = serde_json::from_value::<Outcome>(value.into()).ok(),
                "score" => account.score = number(key, &value)?,
                "turns" => account.turns = number(key, &value)?,
                "file" => {
                    BASE64.decode_vec(value, file.get_or_insert_default()).ok().context("its world is damaged")?
                }
                "do" => commands.push(value),
                _ => bail!("the line {} means nothing in a challenge", quote(line)),
            }
        }
        Ok(claim)
    }
}

fn number<T: FromStr>(key: &str, value: &str) -> anyhow::Result<T> {
    value.parse().map_err(|_| anyhow!("its {key}, {}, is not a number that can be used", quote(value)))
}
