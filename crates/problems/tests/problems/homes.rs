//! A problem lives in its folder, and no other source knows of it.

use std::path::{Path, PathBuf};
use std::process::Command;

use gridstep_problems::ALL;

const SOURCE: [&str; 8] = ["rs", "ts", "tsx", "js", "css", "html", "py", "java"];

/// Whether `name` stands in the text as a word, or as a part of an identifier.
fn mentions(text: &str, name: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    lower.match_indices(&name.to_ascii_lowercase()).any(|(at, _)| {
        let goes_on = |symbol: char| symbol.is_ascii_lowercase() || symbol.is_ascii_digit();
        let joins = |symbol: char| goes_on(symbol) || !symbol.is_ascii() && symbol.is_alphabetic();
        let begins_word =
            text[at..].starts_with(char::is_uppercase) || !text[..at].ends_with(joins);
        begins_word && !text[at + name.len()..].starts_with(goes_on)
    })
}

#[test]
fn a_mention_is_a_whole_word() {
    assert!(mentions("let isDice", "dice") && mentions("dice_face", "dice"));
    assert!(mentions("뱀이", "뱀"));
    assert!(!mentions("indices", "dice") && !mentions("131900", "3190"));
}

#[test]
fn no_source_outside_a_problems_folder_names_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders =
        ["crates/*/src/*", "www", "npm", "index.html", "fuzz/src", "scripts/lib/bundle.js"];
    let mut git = Command::new("git");
    git.args(["ls-files", "-co", "--exclude-standard"]).args(folders).current_dir(&root);
    let paths = String::from_utf8(git.output().unwrap().stdout).unwrap();
    // Sample programs are data, and the crate's root is the list itself.
    let is_source = |path: &&str| {
        SOURCE.contains(&path.rsplit('.').next().unwrap())
            && !path.contains("example")
            && *path != "crates/problems/src/lib.rs"
    };
    let paths: Vec<_> =
        paths.lines().filter(is_source).filter(|path| root.join(path).exists()).collect();
    assert!(paths.len() > 100);
    for path in paths {
        let text = std::fs::read_to_string(root.join(path)).unwrap();
        for info in ALL.iter().map(|problem| problem.info) {
            let is_home = path.starts_with(&format!("crates/problems/src/{}/", info.name));
            // A name such as "merge" is an ordinary word, until it is quoted or used as a module.
            let as_code = [format!("\"{}\"", info.name), format!("{}::", info.name)];
            let titles =
                [info.title.0, info.title.1].into_iter().filter(|title| title.contains(' '));
            let signs = titles.map(String::from).chain([info.number.to_string()]);
            let name = crate::UNMISTAKABLE.contains(&info.name).then(|| info.name.into());
            for sign in signs.chain(name) {
                assert!(is_home || !mentions(&text, &sign), "{path} names {sign}");
            }
            let is_named = as_code.iter().any(|sign| text.contains(sign));
            assert!(is_home || !is_named, "{path} names {}", info.name);
        }
    }
}

/// The engine's modules that a module uses, by name or through an item that the crate's root exports.
fn imports_of(module: &str, source: &Path) -> Vec<String> {
    let read = |path: PathBuf| std::fs::read_to_string(path).unwrap();
    let text = match std::fs::read_dir(source.join(module)) {
        Ok(files) => files.map(|file| read(file.unwrap().path())).collect(),
        Err(_) => read(source.join(format!("{module}.rs"))),
    };
    let words = |text: &str| {
        Vec::from_iter(text.split(|it: char| !it.is_alphanumeric() && it != '_').map(String::from))
    };
    let paths = text.split("crate::").skip(1).filter_map(|rest| rest.split([';', '(', '!']).next());
    let used = Vec::from_iter(paths.flat_map(words));
    let root = read(source.join("lib.rs"));
    let homes =
        root.split(';').filter_map(|line| line.split_once("mod ").or(line.split_once("use ")));
    let homes = homes.map(|(_, names)| words(names));
    let is_used =
        |names: &Vec<String>| names.iter().any(|name| !name.is_empty() && used.contains(name));
    homes.filter(is_used).map(|names| names[0].clone()).collect()
}

#[test]
fn a_form_depends_on_no_reader() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/src");
    let mut modules = vec!["form".to_owned()];
    let mut next = 0;
    while let Some(module) = modules.get(next) {
        let imports = imports_of(module, &source);
        assert!(!imports.contains(&"read".into()), "{module} uses read");
        modules.extend(Vec::from_iter(imports.into_iter().filter(|it| !modules.contains(it))));
        next += 1;
    }
    assert!(modules.contains(&"message".into()), "{modules:?}");
}
