//! The rows that have another engine's car as their peer, as bars.

const PEERS: [&str; 3] = ["rapier3d", "Jolt's", "VehicleBody3D"];
const LEFT: f64 = 470.0;
/// The length of a bar whose ratio is 1.
const UNIT: f64 = 150.0;
const ROW: usize = 24;

pub fn beside_peers(rows: &[String]) -> Option<String> {
    let (mut bars, mut count) = (String::new(), 0);
    for row in rows {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        let [_, work, _, peer, _, ratio, ..] = cells[..] else { continue };
        if PEERS.iter().any(|it| peer.contains(it)) {
            count += 1;
            let (y, length) = (20 + ROW * count, UNIT * ratio.parse::<f64>().ok()?);
            let colour = if length <= UNIT { "#2a7f62" } else { "#c4652c" };
            bars += &format!(
                "<text x=\"{}\" y=\"{y}\" text-anchor=\"end\">{work}, beside {peer}</text>\
                 <rect x=\"{LEFT}\" y=\"{}\" width=\"{length:.1}\" height=\"16\" fill=\"{colour}\"/>\
                 <text x=\"{:.1}\" y=\"{y}\">{ratio}</text>\n",
                LEFT - 8.0,
                y - 12,
                LEFT + length.max(UNIT) + 5.0,
            );
        }
    }
    let (height, one) = (36 + ROW * count, LEFT + UNIT);
    (count > 0).then(|| format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"880\" height=\"{height}\" font-family=\"sans-serif\" font-size=\"12\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{bars}\
         <path d=\"M{one} 24V{height}\" stroke=\"#222\"/><text x=\"{one}\" y=\"17\" text-anchor=\"middle\">The peer's time</text>\n</svg>\n"
    ))
}
