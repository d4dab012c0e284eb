"""The files of the Tiled map editor: reading any, and writing a board as one."""

MAP_SUFFIXES = ".tmj", ".tmx"
