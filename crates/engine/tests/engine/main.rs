mod plain;
mod random;
mod rules;
