class_name GriplineRoom
extends Node
## A connection to [code]gripline serve[/code], which plays a room in a [GriplineMatch3D].
##
## Call [method open], wait for the message [code]welcome[/code], and call [method join]. Once
## the match has [code]started[/code], [method own_car] is the player's.

## Each of the server's messages, by the protocol.
signal message(fields: Dictionary)
## The connection failed or was ended by the server. The match is left as it stands.
signal closed(reason: String)

const Relay := preload("relay.gd")

const PROTOCOL := 1
const BUFFER_BYTES := 8 << 20
const CONNECTING_MS := 10_000
## The server drops a client that says nothing for 20 s.
const QUIET_MS := 5_000

## The node that draws the room's match.
@export var match_node: GriplineMatch3D
## Whether the player's car answers at once in a snapshot room.
@export var predicts := true

## The names of the people in the room, by seat.
var players: Dictionary[int, String] = {}
## In a snapshot room.
var client: GriplineSnapshotClient
## In a relay room. Its [code]rivals[/code] are the others' runs, by seat.
var relay: Relay

var _socket: WebSocketPeer
## It is empty once it has been sent.
var _hello: Dictionary
var _sent_ms := 0
var _farewell: String


func _init() -> void:
	# After the match has advanced, so that the frame's controls leave in it.
	process_priority = 1
	# The server drops a client that is silent, in a pause menu too.
	process_mode = PROCESS_MODE_ALWAYS


func _process(delta: float) -> void:
	if not _socket:
		return
	_socket.poll()
	while _socket and _socket.get_available_packet_count() > 0:
		var packet := _socket.get_packet()
		if _socket.was_string_packet():
			_hear(JSON.parse_string(packet.get_string_from_utf8()))
		else:
			_take(packet)
	if not _socket:
		return
	if _socket.get_ready_state() == WebSocketPeer.STATE_OPEN:
		_speak(delta)
	elif _socket.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		_fail("no server answers" if _hello else _farewell)
	elif Time.get_ticks_msec() - _sent_ms > CONNECTING_MS:
		_fail("no server answers")


## [param address] is such as [code]ws://127.0.0.1:7480[/code]. [param who] has a [code]name[/code]
## or a [code]token[/code].
func open(address: String, who: Dictionary) -> void:
	close()
	_socket = WebSocketPeer.new()
	_socket.inbound_buffer_size = BUFFER_BYTES
	_socket.outbound_buffer_size = BUFFER_BYTES
	_hello = who.merged({"type": "hello", "protocol": PROTOCOL})
	_farewell = "the connection was lost"
	_sent_ms = Time.get_ticks_msec()
	var is_address := address.begins_with("ws://") or address.begins_with("wss://")
	if not is_address or _socket.connect_to_url(address) != OK:
		_fail("give an address such as ws://127.0.0.1:7480")


## Leaves the room, and ends the connection.
func close() -> void:
	if _socket:
		_socket.close()
	_socket = null
	_leave_room()


## Asks for a seat in a room, or to watch it. Call it after the server's [code]welcome[/code].
func join(room: String, spectate := false) -> void:
	send({"type": "join", "room": room, "spectate": spectate})


## Any request, such as [code]{"type": "leave"}[/code]. It is dropped if not connected.
func send(fields: Dictionary) -> void:
	if _is_open():
		_socket.send_text(JSON.stringify(fields, "", false, true))
		_sent_ms = Time.get_ticks_msec()


## Sends a packet of the room's netcode. It is dropped if not connected.
func send_bytes(bytes: PackedByteArray) -> void:
	if _is_open() and bytes:
		_socket.send(bytes)
		_sent_ms = Time.get_ticks_msec()


## It is null for a spectator, and until the match has started.
func own_car() -> GriplineMatchCar3D:
	var seat := -1
	if client and match_node.source == client:
		seat = client.get_seat()
	elif relay and relay.is_driving:
		seat = 0
	return match_node.cars[seat] if seat >= 0 and seat < match_node.cars.size() else null


func _is_open() -> bool:
	return _socket != null and _socket.get_ready_state() == WebSocketPeer.STATE_OPEN


func _speak(delta: float) -> void:
	if _hello:
		send(_hello)
		_hello = {}
	if client and (match_node.source != client or not match_node.can_process()):
		client.advance([], match_node.speed * delta)
		if client.is_ready() and match_node.source != client:
			match_node.draw(client)
	if client:
		send_bytes(client.take_packet())
	if Time.get_ticks_msec() - _sent_ms > QUIET_MS:
		send({"type": "rooms"})


func _hear(fields: Variant) -> void:
	if fields is not Dictionary or fields.get("type") is not String:
		_fail("that is not a Gripline server")
		return
	match fields.type:
		"joined":
			_enter(fields)
		"left":
			_leave_room()
		"bye":
			_farewell = fields.reason
		"players":
			players.clear()
			for player: Dictionary in fields.players:
				if player.seat != null:
					players[int(player.seat)] = player.name
	if relay:
		relay.hear(fields, players)
	message.emit(fields)


func _take(packet: PackedByteArray) -> void:
	if relay and packet:
		relay.feed(packet[0], packet.slice(1))
	elif client and client.receive(packet) != OK:
		_fail(client.get_error_message())


func _enter(joined: Dictionary) -> void:
	_leave_room()
	match_node.speed = joined.speed
	if joined.kind == "snapshot":
		client = GriplineSnapshotClient.new()
		client.set_predicting(predicts)
		return
	relay = Relay.new(match_node, joined.setup, joined.seat != null)
	relay.process_mode = PROCESS_MODE_PAUSABLE
	relay.said.connect(send)
	relay.streamed.connect(send_bytes)
	add_child(relay)
	if not relay.start_run():
		_fail("the room's set-up is not valid here")


func _leave_room() -> void:
	if relay:
		remove_child(relay)
		relay.queue_free()
	relay = null
	client = null
	players.clear()


func _fail(reason: String) -> void:
	close()
	closed.emit(reason)
