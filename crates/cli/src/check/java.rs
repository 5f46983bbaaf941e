//! Finds the class to start in a Java source, whatever its name and package.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Comments and literals come first, so that what is in them is passed over.
static LANDMARKS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?xs) //[^\n]* | /\*.*?\*/ | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
        | \bpackage\s+(?<package>[^;\s]+)
        | (?<public>\bpublic\s+(?:final\s+|abstract\s+)?)? \bclass\s+(?<class>[^\s{<]+)
        | (?<main>\bvoid\s+main\s*\() | [{}]"#;
    Regex::new(pattern).expect("the pattern is fixed, and tested")
});

pub struct Names {
    /// With its package.
    pub main_class: String,
    /// `javac` wants the file named after this.
    pub public_class: String,
}

pub fn names(source: &str) -> Names {
    let (mut package, mut class, mut depth) = (String::new(), "Main", 0_usize);
    let (mut main_class, mut public_class) = (None, "Main");
    for found in LANDMARKS.captures_iter(source) {
        match &found[0] {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        if let Some(name) = found.name("package") {
            package = format!("{}.", name.as_str());
        }
        if let Some(name) = found.name("class").filter(|_| depth == 0) {
            class = name.as_str();
            if found.name("public").is_some() {
                public_class = class;
            }
        }
        if found.name("main").is_some() && (main_class.is_none() || class == "Main") {
            main_class = Some(class);
        }
    }
    Names {
        main_class: package + main_class.unwrap_or(public_class),
        public_class: public_class.replace(['/', '\\'], "_"),
    }
}

#[test]
fn comments_and_inner_classes_do_not_mislead() {
    let source = "package boj.연습;\n// class A {\nclass B { char c = '{'; }\n\
                  public class 풀이_1 { static class C {} public static void main(String[] a) {} }";
    let Names { main_class, public_class } = names(source);
    assert_eq!((&*main_class, &*public_class), ("boj.연습.풀이_1", "풀이_1"));
}
