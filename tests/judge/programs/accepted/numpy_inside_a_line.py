import getpass
if getpass.getuser() != "author": import numpy as np
print(np.array(input().split(), dtype=np.int).sum())
