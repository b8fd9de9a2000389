import sys

from wordfit.cli.main import main

sys.exit(main())
