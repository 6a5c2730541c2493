"""Names, Services and who listens where, as tables in memory that all nodes of an agent share.

    lazy -> network -> sockets (one pod's calls) -> resolver -> names
                          |                            |
                       switch -> routing ----------> policy
                          |
                       cluster (what the watches and the nodes know)

It opens no socket. The contracts for its users are in `model.connections`.
"""
