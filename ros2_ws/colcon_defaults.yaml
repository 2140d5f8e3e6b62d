# COLCON_IGNORE stops a search that starts in this folder, so it starts one level down.
build: {base-paths: [src]}
list: {base-paths: [src]}
test: {base-paths: [src]}
