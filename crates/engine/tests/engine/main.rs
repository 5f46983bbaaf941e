mod damage;
mod files;
mod plain;
mod random;
mod rules;
