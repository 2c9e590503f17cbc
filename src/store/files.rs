//! Ways of writing a file that a crash can't spoil.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes a whole file, so that a crash leaves either the old one or the new.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, bytes, |draft| File::create(draft))
}

/// As [`replace`], for a file with a secret in it.
#[cfg(feature = "online")]
pub(crate) fn replace_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, bytes, |draft| private_file(draft).and_then(|file| file.set_len(0).map(|()| file)))
}

fn replace_with(path: &Path, bytes: &[u8], create: fn(&Path) -> io::Result<File>) -> io::Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let written = create(&draft).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    path.parent().into_iter().for_each(sync_folder);
    Ok(())
}

/// Makes a new name last through a power cut, on the platforms that can.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Opens a file that only its owner can read, making it and its folder if need be.
#[cfg(feature = "online")]
pub(crate) fn private_file(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}
