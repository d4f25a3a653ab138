use std::io::Read;

fn main() {
    let worths = vec![2, 4, 6, 8, 10, 12, 14, 1, 1, 1];
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    for game in input.split_whitespace() {
        let (mut anna, mut hidden, mut ivet, mut wins) = (0, 0, 0, [0, 0]);
        for letter in game.chars() {
            let worth = worths["1234567SCR".find(letter).unwrap()];
            if anna == 0 { hidden = worth }
            if anna < 12 { anna += worth } else { ivet += worth }
            if anna <= 15 && (ivet < 10 || ivet <= anna - hidden) { continue }
            wins[if anna <= 15 && (ivet > 15 || anna > ivet) { 0 } else { 1 }] += 1;
            anna = 0;
            ivet = 0;
        }
        println!("{} {}", wins[0], wins[1]);
    }
}
