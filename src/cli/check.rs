//! `check`: every error and warning in some world files.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::print;
use crate::content;
use crate::engine::text::figure;
use crate::store::Home;
use crate::ui::lines::warn;

#[derive(Args)]
pub(super) struct Check {
    /// World files, or names that `list` shows
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let mut code = ExitCode::SUCCESS;
        for path in &self.files {
            let name = content::shown(path);
            match home.catalogue().check(path) {
                Ok(Ok((loaded, warnings))) => {
                    let count = warnings.warnings();
                    if count > 0 {
                        warn(format!("{warnings}\n"));
                    }
                    let levels: Vec<&str> = loaded.world.levels.iter().map(|level| level.name.as_str()).collect();
                    let remark = if count > 0 { format!(", with {}", figure(count, "warning")) } else { String::new() };
                    print([format!("{name}: ok{remark}. {} ({})", loaded.world.title, levels.join(", "))])?;
                    print(loaded.world.proved.iter().map(|proved| format!("  {proved}")))?;
                    continue;
                }
                Ok(Err(faults)) => warn(format!("{faults}\n\n{name}: {}", figure(faults.errors(), "error"))),
                Err(error) => warn(format!("error: {error:#}")),
            }
            code = ExitCode::FAILURE;
        }
        Ok(code)
    }
}
