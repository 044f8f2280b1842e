//! The file that a book goes to. An older book there is replaced only by a whole one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub enum BookFile {
    Ordinary(PathBuf),
    /// Such as a pipe, which cannot be replaced.
    Device(File),
}

impl BookFile {
    /// Finds what would stop the writing, before the work on the book.
    pub fn at(path: &Path) -> io::Result<Self> {
        let path = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => std::path::absolute(path)?,
            Err(error) => return Err(error),
            Ok(found) if !found.is_file() => return File::create(path).map(Self::Device),
            Ok(_) => {
                check_is_pdf(path)?;
                // A link stays one.
                fs::canonicalize(path)?
            }
        };
        draft_beside(&path)?;
        Ok(Self::Ordinary(path))
    }

    pub fn write(self, book: &[u8]) -> io::Result<()> {
        let path = match self {
            Self::Device(mut device) => return device.write_all(book),
            Self::Ordinary(path) => path,
        };
        let mut draft = draft_beside(&path)?;
        draft.as_file_mut().write_all(book)?;
        draft.as_file().sync_all()?;
        if let Ok(old) = fs::metadata(&path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(path)?;
        Ok(())
    }
}

/// A slip may name the very file of puzzles as the output. One that is read-only is not replaced either.
fn check_is_pdf(path: &Path) -> io::Result<()> {
    let mut start = Vec::new();
    File::options()
        .read(true)
        .write(true)
        .open(path)?
        .take(4)
        .read_to_end(&mut start)?;
    match b"%PDF".starts_with(&start) {
        true => Ok(()),
        false => Err(io::Error::other(
            "this file is no PDF, so it was not replaced; choose another name",
        )),
    }
}

/// It has an ordinary file's permissions, and goes again unless it is kept.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| io::Error::other("its folder does not exist"))?;
    tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))
}
