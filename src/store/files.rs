//! Ways of writing a file that neither a crash nor a full disk can spoil.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Writes a file's contents.
pub(super) type Fill<'a> = &'a mut dyn FnMut(&mut File) -> io::Result<()>;

/// Writes and syncs a file that nobody can be reading yet.
pub(super) fn create(path: &Path, fill: Fill) -> io::Result<()> {
    let mut file = File::create(path)?;
    fill(&mut file)?;
    file.sync_all()
}

/// Writes a whole file, so that a crash leaves either the old one or the new.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_by(path, &mut |file| file.write_all(bytes))
}

/// As [`replace`], for contents that are too large to hold in memory.
pub(super) fn replace_by(path: &Path, fill: Fill) -> io::Result<()> {
    replace_with(&AtomicWriteFile::options(), path, fill)
}

/// As [`replace`], for a file with a secret in it.
#[cfg(feature = "online")]
pub(crate) fn replace_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(make_folder).transpose()?;
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(&mut options, false),
        0o600,
    );
    replace_with(&options, path, &mut |file| file.write_all(bytes))
}

/// `commit` syncs the draft, renames it, and syncs the folder.
fn replace_with(options: &atomic_write_file::OpenOptions, path: &Path, fill: Fill) -> io::Result<()> {
    let mut draft = options.open(path)?;
    fill(draft.as_file_mut())?;
    draft.commit()
}

/// Renames a file or a folder, so that the new name lasts through a power cut.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    to.parent().into_iter().for_each(sync_folder);
    Ok(())
}

/// Makes a folder and any that are missing above it, so that each lasts through a power cut.
pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    let missing = folder.ancestors().take_while(|folder| !folder.is_dir()).count();
    fs::create_dir_all(folder)?;
    folder.ancestors().skip(1).take(missing).for_each(sync_folder);
    Ok(())
}

/// Makes a new name last through a power cut, on the platforms that can.
pub(super) fn sync_folder(folder: &Path) {
    // The parent of a bare name is the empty path, which can't be opened as it stands.
    let _ = File::open(folder.join(".")).and_then(|folder| folder.sync_all());
}

/// Opens a file for reading and appending, making it if need be.
pub(super) fn open_to_append(path: &Path) -> io::Result<File> {
    OpenOptions::new().create(true).read(true).append(true).open(path)
}

/// Appends all of `bytes` or none, so that a full disk leaves no half line.
pub(super) fn append(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let length = file.metadata()?.len();
    file.write_all(bytes).inspect_err(|_| drop(file.set_len(length)))
}

/// Ends any line that a crash left unfinished.
pub(super) fn end_line(file: &mut File) -> io::Result<()> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    if last == [b'\n'] { Ok(()) } else { file.write_all(b"\n") }
}

/// At most the last `bytes` of a file.
pub(super) fn read_tail(path: &Path, bytes: u64) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let length = file.metadata()?.len();
    file.seek(SeekFrom::Start(length.saturating_sub(bytes)))?;
    let mut tail = Vec::with_capacity(length.min(bytes) as usize);
    file.take(bytes).read_to_end(&mut tail)?;
    Ok(tail)
}

/// Whether `path` still names this open file. Writes to a file that was removed succeed, and are lost.
#[cfg(unix)]
pub(super) fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |metadata: fs::Metadata| (metadata.dev(), metadata.ino());
    matches!((file.metadata().map(identity), fs::metadata(path).map(identity)), (Ok(open), Ok(named)) if open == named)
}

#[cfg(not(unix))]
pub(super) fn is_at(_file: &File, path: &Path) -> bool {
    path.exists()
}

/// Opens a file that only its owner can read, making it and its folder if need be.
pub(crate) fn private_file(path: &Path) -> io::Result<File> {
    path.parent().map(make_folder).transpose()?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}
