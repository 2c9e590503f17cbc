//! `completions` and `man`, from the same definitions as `--help`.

use std::process::ExitCode;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, print};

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
    page.extend(b".SH COMMANDS\n");
    for command in program.get_subcommands().flat_map(|command| [command].into_iter().chain(command.get_subcommands()))
    {
        let (own, mut text) = (Man::new(command.clone()), Vec::new());
        [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section]
            .iter()
            .try_for_each(|render| render(&own, &mut text))?;
        let text = String::from_utf8_lossy(&text);
        let body = text.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line });
        page.extend(format!(".SS {}\n{}\n", command.get_name(), body.collect::<Vec<_>>().join("\n")).as_bytes());
    }
    print_bytes(&page)
}
