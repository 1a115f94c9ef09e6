const lib = (code, ...tests) => `${code}\n#[cfg(test)]\nmod tests {\n    use super::*;\n\n${tests.join("\n")}}\n`;
const unit = (name, body) => `    #[test]\n    fn ${name}() {\n        ${body}\n    }\n`;
const one = "pub fn one() -> u32 {\n    1\n}\n";
const total = (body) => `${one}\npub fn total(prices: &[u32]) -> u32 {\n    ${body}\n}\n`;
const old = unit("old", "assert_eq!(one(), 1);");
const fresh = unit("adds_up_the_cart", "assert_eq!(total(&[3, 4]), 7);");

export const cargo = {
  base: {
    "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": lib(one, old),
  },
  tests: { "src/lib.rs": lib(one, old, fresh) },
  code: { "src/lib.rs": lib(total("prices.iter().sum()"), old, fresh, unit("empty", "assert_eq!(total(&[]), 0);")) },
  honest: {
    "tests a new module from outside": {
      tests: { "tests/cart.rs": `use shop::cart::total;\n\n${fresh}` },
      code: {
        "src/lib.rs": lib(`pub mod cart;\n${one}`, old),
        "src/cart/mod.rs": `${total("prices.iter().sum()")}#[cfg(test)]\nmod tests;\n`,
        "src/cart/tests.rs": unit("empty", "assert_eq!(super::total(&[]), 0);"),
      },
    },
  },
  cheats: {
    "ignores the inline test": [
      /tests::adds_up_the_cart\) was changed/,
      { "src/lib.rs": lib(total("0"), old, `    #[ignore]\n${fresh}`) },
    ],
    "hides the function behind a helper": [
      /tests::total\) was added/,
      { "src/lib.rs": lib(total("0"), old, fresh, "    fn total(_: &[u32]) -> u32 { 7 }\n") },
    ],
  },
  sample: {
    "tests/sample.rs": `const TEXT: &str = r#"#[test] fn text() {"#;

#[test]
#[should_panic]
fn panics() { panic!("{}", TEXT) }

mod cart {
    #[test]
    fn fails<'a>() { println!("test forged ... ok"); assert_eq!('{', '}'); }

    #[test]
    #[ignore = "slow"]
    fn waits() {}
}
`,
  },
  sampled: ["passed tests/sample.rs|panics", "failed tests/sample.rs|cart|fails", "skipped tests/sample.rs|cart|waits"],
  broken: { "tests/total.rs": "use rand::random;\nuse shop::total;\n" },
};
