extends Object
## What the garage offers, by the title of its row.

const SHELVES: Dictionary[String, String] = {
	"Car": "cars",
	"Engine": "engines",
	"Gearbox": "gearboxes",
	"Differentials": "differentials",
	"Tyres": "tyres",
	"Assists": "assists",
}
const SLIDERS: Dictionary[String, Dictionary] = {
	"Mass":
	{
		"path": "body.mass_kg",
		"shares": Vector2(0.6, 2.0),
		"format": "%.0f kg",
		"about": "The whole car, with its driver.",
	},
	"Front springs":
	{
		"path": "axles[0].suspension.spring_n_per_m",
		"shares": Vector2(0.5, 2.0),
		"format": "%.0f N/mm",
		"scale": 0.001,
		"about": "Stiffer gives more understeer.",
	},
	"Rear springs":
	{
		"path": "axles[1].suspension.spring_n_per_m",
		"shares": Vector2(0.5, 2.0),
		"format": "%.0f N/mm",
		"scale": 0.001,
		"about": "Stiffer gives more oversteer.",
	},
	"Brake bias":
	{
		"path": "brakes.front_bias",
		"range": Vector2(0.3, 0.9),
		"format": "%.0f %%",
		"scale": 100.0,
		"about": "The front wheels' share of the braking.",
	},
	"Air":
	{
		"path": "conditions.air_c",
		"range": Vector2(-15.0, 45.0),
		"format": "%.0f °C",
		"about": "It cools the tyres, and new ones start at it.",
	},
	"Road":
	{
		"path": "conditions.road_c",
		"range": Vector2(-20.0, 70.0),
		"format": "%.0f °C",
		"about": "It warms or cools the tread.",
	},
	"Wind":
	{
		"path": "conditions.wind_mps",
		"along": Vector3.RIGHT,
		"range": Vector2(0.0, 30.0),
		"format": "%.0f m/s",
		"about": "It blows across the straight.",
	},
	"Fuel use":
	{
		"path": "conditions.fuel_use",
		"range": Vector2(0.0, 60.0),
		"format": "× %.0f",
		"about": "At 1, fuel and charge go as fast as in life.",
	},
}
## The path, and a line about it.
const SWITCHES: Dictionary[String, Array] = {
	"Heat effect": ["conditions.heat", "Whether the tread's temperature changes grip."],
	"Pressure effect": ["conditions.pressure", "Whether pressure changes grip."],
	"Wear effect": ["conditions.wear", "Whether wear changes grip."],
}


## The part of a car's spec that came from a shelf.
static func fitted(spec: Dictionary, shelf: String) -> Dictionary:
	var driven := "front" if spec.drivetrain.layout == "front" else "rear"
	var parts := {
		"cars": spec,
		"engines": spec.get("engine", {}),
		"gearboxes": spec.get("gearbox", {}),
		"differentials": spec.drivetrain[driven],
		"tyres": spec.axles[0].tyre,
		"assists": spec.assists,
	}
	return parts[shelf]
