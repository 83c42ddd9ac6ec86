package config

import "example.com/pulgo.git/internal/diag"

const (
	codeBadTOML      diag.Code = "bad-toml"       // pulgo.toml or problem.toml is not valid TOML
	codeUnknownKey   diag.Code = "unknown-key"    // a setting has no such key, or stands under the wrong table
	codeBadSetting   diag.Code = "bad-setting"    // a setting's value is impossible
	codeNaverSubPath diag.Code = "naver-sub-path" // Naver's verification is set for a site that is not at the root of its host
)
