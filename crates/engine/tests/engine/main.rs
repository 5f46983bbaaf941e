mod damage;
mod editing;
mod files;
mod links;
mod plain;
mod random;
mod rules;
