//! The subcommands in `--help` and the manual page, grouped by who needs them.

use clap::Command;

/// Each heading, and the subcommand that its group starts with. A group runs on to the start of the next.
const GROUPS: [(&str, &str); 6] = [
    ("Playing", "play"),
    ("Between games", "scores"),
    ("With friends", "share"),
    ("Writing a world", "generate"),
    ("Running a server", if cfg!(unix) { "guest" } else { "hub" }),
    ("Setting up your shell", "completions"),
];

/// Every subcommand, with a heading if it starts a group.
pub(super) fn headed(program: &Command) -> impl Iterator<Item = (Option<&'static str>, &Command)> {
    let heading =
        |command: &Command| GROUPS.iter().find(|(_, first)| *first == command.get_name()).map(|group| group.0);
    program.get_subcommands().map(move |command| (heading(command), command))
}

/// clap has only one heading for all subcommands, so the list is written into its template.
pub(super) fn with_grouped_help(program: Command) -> Command {
    let width = program.get_subcommands().map(|command| command.get_name().len()).max().unwrap_or(0);
    let row = |(heading, command): (Option<&str>, &Command)| {
        let heading = heading.map(|heading| format!("\n{heading}:\n")).unwrap_or_default();
        format!("{heading}  {:width$}  {}\n", command.get_name(), command.get_about().cloned().unwrap_or_default())
    };
    let list: String = headed(&program).map(row).collect();
    program.help_template(format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n{list}\nOptions:\n{{options}}\n\n\
         `mini-adventure help COMMAND` lists a command's options. In a game, type `help`."
    ))
}
