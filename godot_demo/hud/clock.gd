extends Object
## Minutes and seconds, as a clock that counts down shows them.


static func text(time_s: float) -> String:
	var whole := maxi(ceili(time_s), 0)
	return "%d:%02d" % [floori(whole / 60.0), whole % 60]
