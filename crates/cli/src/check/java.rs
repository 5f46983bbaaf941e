//! The names that Java's tools must be given, whatever the program's classes and package are called.

use std::path::Path;
use std::sync::LazyLock;
use std::{fs, io};

use regex_lite::Regex;

/// Prints which of the classes that are named after this is the one to start.
pub const ASK_FOR_MAIN: &str =
    "java -XX:+UseSerialGC -XX:-UsePerfData -cp {out} gridstep.MainClass";

/// Comments and literals come first, so that what is in them is passed over.
static LANDMARKS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?xs) //[^\n]* | /\*.*?\*/ | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | [{}]
        | \bpublic\s+(?:final\s+|abstract\s+)?(?:class|enum|interface)\s+(?<public>[^\s{</\\]+)"#;
    Regex::new(pattern).expect("the pattern is fixed, and tested")
});

/// `javac` wants the file named after this.
pub fn public_class(source: &str) -> Option<&str> {
    let mut depth = 0;
    LANDMARKS.captures_iter(source).find_map(|found| {
        depth += i32::from(&found[0] == "{") - i32::from(&found[0] == "}");
        found.name("public").filter(|_| depth == 0).map(|name| name.as_str())
    })
}

/// The full names of those that were built from the user's source.
pub fn classes_in(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{package}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            classes.extend(classes_in(&entry.path(), &format!("{name}."))?);
        } else if name != "gridstep.MainClass.class" {
            classes.extend(name.strip_suffix(".class").map(String::from));
        }
    }
    Ok(classes)
}

#[test]
fn comments_and_inner_classes_do_not_mislead() {
    let source =
        "// public class A {\nclass B { char c = '{'; public class C {} }\npublic class 풀이_1{}";
    assert_eq!(public_class(source), Some("풀이_1"));
}
