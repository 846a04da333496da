extends "../contest/contest.gd"
## A race against bots, or alone against the player's best ghost.

const BestGhost := preload("best_ghost.gd")
const Effects := preload("../karts/effects.gd")
const Trackside := preload("trackside.gd")

var best: BestGhost

var _trackside: Trackside


func _ready() -> void:
	best = BestGhost.new()
	best.contest = contest
	instruments.add_child(best)
	contest.car_added.connect(_give_effects)
	super()


func _start() -> void:
	super()
	if contest.cars.size() == 1:
		best.begin()


## A ghost must come from a match that no command has changed.
func _rematch() -> void:
	if contest.cars.size() == 1:
		_start()
	else:
		super()


func _finish() -> void:
	var remark := best.keep() if contest.cars.size() == 1 else ""
	super()
	interval.remark(remark)


func _begin(setup: Dictionary) -> void:
	super(setup)
	if _trackside:
		_trackside.queue_free()
	_trackside = Trackside.new(contest)
	add_child(_trackside)


func _give_effects(car: GriplineMatchCar3D) -> void:
	car.add_child(Effects.new())
