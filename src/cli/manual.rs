//! `completions` and `man`, from the same definitions as `--help`.

use std::process::ExitCode;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, groups, print};

#[derive(Args)]
pub(super) struct Completions {
    /// The shell to write them for
    shell: Shell,
}

fn print_bytes(bytes: &[u8]) -> anyhow::Result<ExitCode> {
    print([String::from_utf8_lossy(bytes).trim_end().to_owned()])
}

impl Completions {
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        // Into memory first, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "mini-adventure", &mut script);
        print_bytes(&script)
    }
}

/// One page, with a section for each subcommand in place of a page of its own.
pub(super) fn man() -> anyhow::Result<ExitCode> {
    let (mut program, mut page) = (Cli::command().disable_help_subcommand(true), Vec::new());
    program.build();
    let whole = Man::new(program.clone());
    let sections = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ];
    sections.iter().try_for_each(|render| render(&whole, &mut page))?;
    for (heading, command) in groups::headed(&program) {
        if let Some(heading) = heading {
            page.extend(format!(".SH \"{}\"\n", heading.to_uppercase()).as_bytes());
        }
        for command in [command].into_iter().chain(command.get_subcommands()) {
            page.extend(section(command)?.as_bytes());
        }
    }
    page.extend(LAST_SECTIONS.as_bytes());
    print_bytes(&page)
}

fn section(command: &clap::Command) -> std::io::Result<String> {
    let (own, mut text) = (Man::new(command.clone()), Vec::new());
    [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section]
        .iter()
        .try_for_each(|render| render(&own, &mut text))?;
    let text = String::from_utf8_lossy(&text);
    let body = text.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line });
    Ok(format!(".SS {}\n{}\n", command.get_name(), body.collect::<Vec<_>>().join("\n")))
}

const LAST_SECTIONS: &str = r#".SH "IN A GAME"
Type what you want to do, in plain English. Every command is saved before you see its reply.
.TP
.BR help ", " hint
List this quest's commands; suggest a next step.
.TP
.B quit
Leave. The run waits for you.
.TP
.B settings
Show the next three, which are kept for every game.
.TP
.BR "alias k throw axe at troll" ", " "unalias k"
Make a word of your own; remove it.
.TP
.BR brief ", " verbose
Leave out descriptions on arrival; give them every time. Add \fBoff\fR to undo either.
.TP
.B colours
List the sets of colours: usual, light, colour\-blind and none.
.SH ENVIRONMENT
.TP
.B MINI_ADVENTURE_HOME
The folder for saves, scores, settings and your own worlds.
.TP
.B MINI_ADVENTURE_TOKEN
The operator's token for a hub or a domain.
.TP
.B NO_COLOR
Turns colour off, unless you have chosen a set of colours.
"#;
