"""All that the front ends share: engines, the worker, settings, ignore lists and hints. It returns plain data.

Importing any part of it is cheap. The heavy libraries load with the first engine or look-up.
"""
