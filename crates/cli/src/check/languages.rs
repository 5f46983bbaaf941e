//! How each language is built and run, as at the judge.

use std::path::Path;
use std::time::Duration;

/// In its commands, `{tool}` is the compiler or interpreter, `{source}` the source file, `{out}` a
/// folder for what is built, and `{class}` the class to start.
pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    pub tool: &'static str,
    /// The commands to try where that one does not work.
    pub other_tools: &'static [&'static str],
    /// For an interpreted language, this only checks the syntax.
    pub build: &'static str,
    /// A second build, whose failures name their line.
    pub diagnostic_build: Option<&'static str>,
    pub run: &'static str,
    /// Files that the build finds beside the source, each with its text.
    pub supplied: &'static [(&'static str, &'static str)],
    /// A right program, which reads nothing. Tools that fail on it do not work.
    pub sample: &'static str,
    /// The judge allows a problem's time multiplied by the first, with the second added in seconds.
    pub allowance: (u32, u64),
    /// Whether its stack traces end with the place of the error, and do not begin with it.
    pub is_innermost_last: bool,
    /// Where to get its tools.
    pub home: &'static str,
}

const NATIVE: Language = Language {
    name: "",
    endings: &[],
    tool: "",
    other_tools: &[],
    build: "",
    diagnostic_build: None,
    run: "{out}/main",
    supplied: &[],
    sample: "",
    allowance: (1, 0),
    is_innermost_last: false,
    home: "https://gcc.gnu.org/install/binaries.html",
};

pub const JAVA: &str = "Java";

pub static ALL: &[Language] = &[
    Language {
        name: "C",
        endings: &["c"],
        tool: "gcc",
        build: "{tool} -O2 -std=gnu11 -DONLINE_JUDGE -o {out}/main {source} -lm",
        diagnostic_build: Some(
            "{tool} -g -std=gnu11 -fsanitize=address,undefined -fno-sanitize-recover=all \
             -DONLINE_JUDGE -o {out}/main {source} -lm",
        ),
        sample: "#include <stdio.h>\nint main(void) {}",
        ..NATIVE
    },
    Language {
        name: "C++",
        endings: &["cpp", "cc", "cxx", "c++"],
        tool: "g++",
        build: "{tool} -O2 -std=gnu++17 -idirafter include -DONLINE_JUDGE -o {out}/main {source}",
        diagnostic_build: Some(
            "{tool} -g -std=gnu++17 -fsanitize=address,undefined -fno-sanitize-recover=all \
             -idirafter include -D_GLIBCXX_ASSERTIONS -DONLINE_JUDGE -o {out}/main {source}",
        ),
        // On macOS `g++` is clang, which has no such header. A compiler's own comes first.
        supplied: &[("include/bits/stdc++.h", include_str!("stdc++.h"))],
        sample: "#include <iostream>\nint main() {}",
        ..NATIVE
    },
    Language {
        name: JAVA,
        endings: &["java"],
        tool: "javac",
        build: "{tool} -encoding UTF-8 -d {out} {source} gridstep/MainClass.java",
        supplied: &[("gridstep/MainClass.java", include_str!("MainClass.java"))],
        run: "java -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -cp {out} {class}",
        sample: "class Main { public static void main(String[] a) {} }",
        allowance: (2, 1),
        home: "https://adoptium.net",
        ..NATIVE
    },
    Language {
        name: "Python",
        endings: &["py"],
        tool: "python3",
        other_tools: &["python", "py -3"],
        build: "{tool} -m py_compile {source}",
        run: "{tool} {source}",
        // Python 2 refuses this.
        sample: "print(end='')",
        allowance: (3, 2),
        is_innermost_last: true,
        home: "https://www.python.org/downloads",
        ..NATIVE
    },
    Language {
        name: "JavaScript",
        endings: &["js", "cjs", "mjs"],
        tool: "node",
        build: "{tool} --check {source}",
        run: "{tool} --stack-size=65536 --require ./stdin.cjs {source}",
        supplied: &[("stdin.cjs", include_str!("stdin.cjs"))],
        sample: "console.log();",
        allowance: (3, 2),
        home: "https://nodejs.org",
        ..NATIVE
    },
    Language {
        name: "Kotlin",
        endings: &["kt"],
        tool: "kotlinc",
        build: "{tool} {source} -include-runtime -d {out}/main.jar",
        run: "java -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -jar {out}/main.jar",
        sample: "fun main() {}",
        allowance: (2, 1),
        home: "https://kotlinlang.org/docs/command-line.html",
        ..NATIVE
    },
    Language {
        name: "Rust",
        endings: &["rs"],
        tool: "rustc",
        build: "{tool} -O --edition 2021 --cfg ONLINE_JUDGE -o {out}/main {source}",
        sample: "fn main() {}",
        home: "https://rustup.rs",
        ..NATIVE
    },
    Language {
        name: "Go",
        endings: &["go"],
        tool: "go",
        build: "{tool} build -o {out}/main {source}",
        sample: "package main\nfunc main() {}",
        home: "https://go.dev/dl",
        ..NATIVE
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        ALL.iter().find(|language| language.endings.contains(&&*ending))
    }

    /// What the page and its links call it.
    pub fn id(&self) -> String {
        self.name.to_lowercase().replace('+', "p")
    }

    pub fn time_limit(&self, seconds: u64) -> Duration {
        let (factor, extra) = self.allowance;
        Duration::from_secs(seconds) * factor + Duration::from_secs(extra)
    }

    /// The line of `file` that an error output points to.
    pub fn line_in(&self, errors: &str, file: &str) -> Option<usize> {
        let number = |text: &str| {
            let after = text.split_once(file)?.1;
            let digits = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
            digits.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
        };
        let is_remark = |text: &&str| text.to_lowercase().contains("warning:");
        let mut lines = errors.lines().filter(|text| !is_remark(text)).filter_map(number);
        if self.is_innermost_last { lines.next_back() } else { lines.next() }
    }
}
