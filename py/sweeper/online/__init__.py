"""Online play without a transport: the room that referees, and what a visitor knows of it."""
