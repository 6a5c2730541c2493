"""Certificates over a cluster's restarts."""

import datetime

import pytest
from cryptography import x509

from minikubelet.controlplane import pki
from minikubelet.model.errors import UserError


def load(path):
    return x509.load_pem_x509_certificate(path.read_bytes())


def test_a_start_renews_every_certificate_and_still_trusts_earlier_ones(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pki, "YEAR", -datetime.timedelta(hours=1))
        pki.issue_all(tmp_path)
    now, earlier = datetime.datetime.now(datetime.UTC), load(tmp_path / "admin.crt")
    assert max(load(path).not_valid_after_utc for path in tmp_path.glob("*.crt")) < now
    pki.issue_all(tmp_path)
    assert min(load(path).not_valid_after_utc for path in tmp_path.glob("*.crt")) > now
    earlier.verify_directly_issued_by(load(tmp_path / "ca.crt"))


def test_a_damaged_key_is_named(tmp_path):
    (tmp_path / "ca.key").write_text("oops")
    with pytest.raises(UserError, match=r"ca\.key is damaged"):
        pki.issue_all(tmp_path)
