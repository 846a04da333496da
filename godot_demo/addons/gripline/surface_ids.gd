class_name GriplineSurfaceIds
extends Object
## How a collider, or a node above it, says which surface it is made of. The default is tarmac.

## Its metadata of this name holds its surface's name or id.
const META := &"gripline_surface"
## Failing that, it may be in the group named this and then the surface's name.
const GROUP_PREFIX := "gripline_surface_"
## Where [constant META] is a dictionary from colours to surfaces, this holds the image.
const MAP_META := &"gripline_surface_map"
